#pragma once

#include "rules/core/phrase.hpp"

namespace hexhold::protocol {

/// What is wrong with a message, a record or a stored game that cannot be read.
struct InputPhrases {
  // Text that is not JSON.
  Phrase nested_too_deep{"input.nested_too_deep", "The JSON is nested more than {} deep."};
  Phrase number_too_large{"input.number_too_large", "The JSON holds a number that is too large."};
  Phrase syntax_error{"input.syntax_error", "{}: see {}."};
  Phrase ends_early{"input.ends_early", "The JSON stops before its end"};
  Phrase not_utf8{"input.not_utf8", "This is not valid JSON in UTF-8"};
  Phrase unexpected_character{"input.unexpected_character", "JSON cannot have {} there"};
  Phrase line_and_column{"input.line_and_column", "line {}, column {}"};

  // A value that is wrong. The first argument says which, as in `moves[3].corner`.
  Phrase missing_field{"input.missing_field", "{} needs the field \"{}\"."};
  Phrase repeated_field{"input.repeated_field", "{} has the field {} twice."};
  Phrase not_an_object{"input.not_an_object", "{} must be an object."};
  Phrase must_be{"input.must_be", "{} must be {}."};
  Phrase out_of_range{"input.out_of_range", "{} must be from {} to {}."};
  Phrase too_many_items{"input.too_many_items", "{} may hold {} items at most."};
  Phrase unknown_word{"input.unknown_word", "{}: {} is not one of {}."};
  Phrase unknown_place{"input.unknown_place", "{}: {} is no such place on this island."};
  Phrase unknown_type{"input.unknown_type", "{}: this game has no type {}."};
  Phrase unknown_draw{"input.unknown_draw", "{}: {} is no resource and no card."};

  // These name a whole document, where there is no path to name.
  Phrase a_message{"input.a_message", "A message"};
  Phrase a_record{"input.a_record", "A record"};
  Phrase a_snapshot{"input.a_snapshot", "A snapshot"};
  Phrase a_hand{"input.a_hand", "A hand"};

  // These complete `must_be`.
  Phrase a_whole_number{"input.a_whole_number", "a whole number"};
  Phrase true_or_false{"input.true_or_false", "true or false"};
  Phrase a_string{"input.a_string", "a string"};
  Phrase shorter{"input.shorter", "shorter"};
  Phrase a_list{"input.a_list", "a list"};
  Phrase an_object{"input.an_object", "an object"};
  Phrase an_object_of_counts{"input.an_object_of_counts", "an object of counts"};
  Phrase an_object_with_type{"input.an_object_with_type", "an object whose type is a string"};

  // Messages.
  Phrase message_too_large{"input.message_too_large", "A message may be {} bytes at most."};
  Phrase unknown_message{"input.unknown_message", "There is no message of the type {}."};
  Phrase bad_id_length{"input.bad_id_length", "id must be from 1 to {} bytes long."};
  Phrase move_with_seat_or_chance{"input.move_with_seat_or_chance",
                                  "Leave seat and chance out of a move: the server supplies them."};

  // The choice of a game and its options.
  Phrase unknown_game{"input.unknown_game", "There is no game {}. Pick one of {}."};
  Phrase unknown_revision{
      "input.unknown_revision",
      "This game follows revision {} of the rules, and this hexhold knows revisions {} to {}."};
  Phrase game_for_one{"input.game_for_one", "{} is for one player."};
  Phrase game_for_several{"input.game_for_several", "{} is for {} to {} players."};
  Phrase map_needs_players{"input.map_needs_players", "This map needs at least {} players."};
  Phrase map_seats_at_most{"input.map_seats_at_most", "This map seats at most {} players."};
  Phrase unknown_option{"input.unknown_option", "{} has no option {}."};
  Phrase option_not_with_map{"input.option_not_with_map",
                             "The option {} does not go with a sea map."};
  Phrase option_needs_players{"input.option_needs_players",
                              "The option {} needs {} players or more."};
  Phrase option_not_a_flag{"input.option_not_a_flag", "The option {} must be true or false."};
  Phrase option_out_of_range{"input.option_out_of_range",
                             "The option {} must be a whole number from {} to {}."};
  Phrase option_not_off_or_in_range{
      "input.option_not_off_or_in_range",
      "The option {} must be 0, for none, or a whole number from {} to {}."};
  Phrase option_not_a_choice{"input.option_not_a_choice", "The option {} must be one of {}."};
  Phrase option_without_value{"input.option_without_value", "Write the option {} as KEY=VALUE."};

  // Records and their files.
  Phrase empty_file{"input.empty_file", "The file is empty."};
  Phrase not_a_record{
      "input.not_a_record",
      "This is not a game record. Use the .json file that hexhold offers when a game is over."};
  Phrase zip_file{"input.zip_file", "This is a ZIP file. Take the record out of it."};
  Phrase gzip_cut_off{"input.gzip_cut_off", "The gzipped file is cut off at byte {}."};
  Phrase gzip_damaged{"input.gzip_damaged", "The gzipped file is damaged at byte {}."};
  Phrase utf16_cut_off{"input.utf16_cut_off", "This UTF-16 file is cut off inside a character."};
  Phrase not_unicode{"input.not_unicode", "This is not text in UTF-8 or UTF-16: see byte {}."};
  Phrase record_too_large{"input.record_too_large", "A record may be 8 MiB at most, unpacked."};
  Phrase record_too_long{"input.record_too_long", "A record may have 50,000 moves at most."};
  Phrase record_version{"input.record_version",
                        "This record is of version {}, and this hexhold reads version {}."};
  Phrase bad_board{"input.bad_board", "board: {}."};

  // Games in the database.
  Phrase stored_game_damaged{"input.stored_game_damaged", "A stored game is damaged."};
  Phrase stored_game_unknown{"input.stored_game_unknown", "A stored game is of an unknown kind."};
  Phrase stored_game_newer{"input.stored_game_newer", "This game was stored by a newer hexhold."};
};
inline constexpr InputPhrases input_phrases;

}  // namespace hexhold::protocol
