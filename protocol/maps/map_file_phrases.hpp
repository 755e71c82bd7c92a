#pragma once

#include "rules/core/phrase.hpp"

namespace hexhold::protocol {

/// What is wrong with a map's file, and what was left out of it.
struct MapFilePhrases {
  // Files of either kind.
  Phrase a_map{"map_file.a_map", "A map"};
  Phrase too_large{"map_file.too_large", "A map may be {} bytes at most, unpacked."};
  Phrase zip_file{"map_file.zip_file", "This is a ZIP file. Take the map out of it."};
  Phrase not_a_map{"map_file.not_a_map",
                   "This is neither a hexhold map nor a .game file of Pioneers."};
  Phrase version{"map_file.version",
                 "This map is of version {}, and this hexhold reads version {}."};
  Phrase too_many_hexes{"map_file.too_many_hexes",
                        "This map has {} hexes, and a map may have {} at most."};
  Phrase too_spread{"map_file.too_spread",
                    "The hexes {} and {} lie too far apart. A map may be {} hexes across at most."};
  Phrase fault_at{"map_file.fault_at", "{}: {}."};
  Phrase unplayable{"map_file.unplayable", "This map can't be played: {}."};
  Phrase barren{"map_file.barren", "no hex yields anything"};
  Phrase too_uniform{
      "map_file.too_uniform",
      "so many hexes have the same terrain and number that the bank could not pay them"};
  Phrase needs_sea{"map_file.needs_sea",
                   "gold and fog need a game with ships, and that needs a hex of sea"};

  // A map that does not suit a game.
  Phrase seats_at_sea{"map_file.seats_at_sea", "A map with sea is for {} to {} players."};
  Phrase needs_points{"map_file.needs_points",
                      "A map with sea needs \"points\", the points to win."};
  Phrase no_harbors{"map_file.no_harbors", "This game is played without the harbours."};

  // The editor's templates and trials.
  Phrase large{"map_file.large", "{}, large"};
  Phrase huge{"map_file.huge", "{}, huge"};
  Phrase no_trials{"map_file.no_trials", "This server does not try out maps."};
  Phrase too_many_trials{"map_file.too_many_trials",
                         "The bots are busy trying out other maps. Try again in a moment."};

  // Pioneers' files.
  Phrase line{"map_file.line", "line {}"};
  Phrase line_missing{"map_file.line_missing", "This .game file needs a line \"{}\"."};
  Phrase repeated{"map_file.repeated", "{} is given twice"};
  Phrase not_a_number{"map_file.not_a_number", "{} is not a whole number"};
  Phrase needs_numbers{"map_file.needs_numbers", "{} needs at least one number"};
  Phrase needs_one_number{"map_file.needs_one_number", "{} needs exactly one number"};
  Phrase grid_unended{"map_file.grid_unended", "the grid has no line \".\" at its end"};
  Phrase grid_too_large{"map_file.grid_too_large", "the grid may be {} by {} at most"};
  Phrase bad_cell{"map_file.bad_cell", "{} is no hex"};
  Phrase bad_corner{"map_file.bad_corner",
                    "nosetup needs a column, a row and a corner from 0 to 5"};

  // What was left out of a map. Each completes `left_out`.
  Phrase left_out{"map_file.left_out", "Left out: {}."};
  Phrase unknown_field{"map_file.unknown_field", "the field {}, which maps do not have"};
  Phrase unknown_line{"map_file.unknown_line", "{} in line {}, which hexhold's maps do not have"};
  Phrase other_value{"map_file.other_value", "{} {}, where hexhold plays with {}"};
  Phrase no_trade{"map_file.no_trade", "the ban on trade between players"};
  Phrase no_pirate{"map_file.no_pirate", "playing without the pirate"};
  Phrase chit_order{"map_file.chit_order",
                    "the order of the chits, which are shuffled with the terrain"};
  Phrase later_bonuses{"map_file.later_bonuses",
                       "the bonuses for later islands, which all earn {}"};
  Phrase gold_harbor{"map_file.gold_harbor", "the gold harbour in line {}"};
  Phrase harbor_at_sea{"map_file.harbor_at_sea", "the harbour {} in line {}, which faces no land"};
  Phrase start_by_hex{"map_file.start_by_hex",
                      "set-up on {} corners that nosetup allows, because hexhold bars whole hexes"};
  Phrase title_not_unicode{"map_file.title_not_unicode",
                           "the title in line {}, which is not Unicode"};
  Phrase end_of_title{"map_file.end_of_title",
                      "the end of the title, because a name may have {} characters"};
  Phrase other_pirate{"map_file.other_pirate", "another pirate in line {}"};
  Phrase more_things{"map_file.more_things", "{} more things"};
  Phrase only_at_sea{"map_file.only_at_sea", "{}, which needs a map with sea"};
};
inline constexpr MapFilePhrases map_file_phrases;

}  // namespace hexhold::protocol
