#pragma once

#include "rules/core/phrase.hpp"

namespace hexhold::maps {

struct Phrases {
  // The lobby.
  Phrase label{"map.label", "Map"};
  Phrase help{"map.help", "The shape of the land. Its terrain and numbers are dealt afresh."};
  Phrase standard{"map.standard", "Standard"};
  Phrase islet{"map.islet", "Islet"};
  Phrase lagoon{"map.lagoon", "Lagoon"};
  Phrase long_island{"map.long_island", "Long island"};
  Phrase clover{"map.clover", "Clover"};
  Phrase needs_ships{"map.needs_ships", "This map has sea, fog or gold, so it needs Seafarers."};

  // Why a map or an uploaded board is refused. Each is part of a longer sentence.
  Phrase not_a_map{"map.not_a_map", "it is not a hexhold map of version 1"};
  Phrase bad_seats{"map.bad_seats", "a map seats from 1 to 8 players"};
  Phrase unknown_place{"map.unknown_place", "{} is no place on the map"};
  Phrase unknown_word{"map.unknown_word", "{} is no terrain or harbour"};
  Phrase bad_number{"map.bad_number", "{} is no number from 2 to 12, other than 7"};
  Phrase hex_terrain{"map.hex_terrain",
                     "the hex {} has a terrain that this game does not start with"};
  Phrase hex_takes_no_number{"map.hex_takes_no_number",
                             "the hex {} yields nothing, so it takes no number"};
  Phrase hex_needs_number{"map.hex_needs_number",
                          "the hex {} needs a number from 2 to 12, other than 7"};
  Phrase hex_needs_pool{"map.hex_needs_pool", "the hex {} needs a terrain, or a pool to deal one"};
  Phrase pool_holds_fog{"map.pool_holds_fog", "fog can't be dealt from a pool"};
  Phrase pool_terrains{"map.pool_terrains",
                       "pool {} needs one terrain for each hex that lacks one"};
  Phrase pool_numbers{"map.pool_numbers", "pool {} needs one number for each hex that lacks one"};
  Phrase too_little_land{"map.too_little_land", "a map needs at least two hexes of land"};
  Phrase no_room{"map.no_room", "set-up could run out of room for {} players"};
  Phrase too_many_harbors{"map.too_many_harbors", "a map has at most {} harbours"};
  Phrase harbor_pool{"map.harbor_pool", "there are more sites than harbours to deal to them"};
  Phrase harbor_inland{"map.harbor_inland", "the harbour {} is not on the coast"};
  Phrase two_harbors{"map.two_harbors", "the edge {} has two harbours"};
  Phrase not_land{"map.not_land", "the hex {} must be land"};
  Phrase pirate_ashore{"map.pirate_ashore", "the pirate's hex {} must be sea"};
  Phrase too_many_regions{"map.too_many_regions", "a map names at most {} regions"};
  Phrase regions_touch{"map.regions_touch", "the corner {} touches two regions"};
  Phrase bad_bonus{"map.bad_bonus", "the bonus must be from 0 to 20"};
  Phrase bad_points{"map.bad_points", "the points to win must be from 3 to 20"};
  Phrase fog_terrains{"map.fog_terrains", "the fog needs one terrain for each of its hexes"};
  Phrase fog_numbers{"map.fog_numbers", "the fog needs one number for each terrain that takes one"};
};
inline constexpr Phrases phrases;

}  // namespace hexhold::maps
