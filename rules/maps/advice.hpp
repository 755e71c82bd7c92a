#pragma once

#include "rules/core/phrase.hpp"

namespace hexhold::maps {

/// What the editor tells a player about a map. It marks the places, so no sentence names one.
struct Advice {
  // The hexes.
  Phrase empty{"map_advice.empty", "The map is empty. Paint some land to begin."};
  Phrase too_little_land{"map_advice.too_little_land",
                         "A map needs at least two hexes of land. Paint some more."};
  Phrase too_many_hexes{"map_advice.too_many_hexes",
                        "The map has {} hexes, and may have {} at most. Erase some."};
  Phrase too_spread_out{"map_advice.too_spread_out",
                        "The map is too spread out: its hexes may have {} corners and {} edges at "
                        "most. Erase some, or move them closer together."};
  Phrase hex_twice{"map_advice.hex_twice",
                   "The file lists the marked hexes twice. Erase them, and paint them again."};
  Phrase unreadable{
      "map_advice.unreadable",
      "The file holds a place or a value that no map can have. Mend it, and open it again."};
  Phrase needs_terrain{
      "map_advice.needs_terrain",
      "The marked hexes have no terrain, and no pool to deal one. Paint them again."};
  Phrase needs_number{"map_advice.needs_number",
                      "The marked hexes have no number. Pin one on each, or let it be dealt."};
  Phrase takes_no_number{"map_advice.takes_no_number",
                         "The marked hexes yield nothing, so they take no number. Take it off."};
  Phrase barren{"map_advice.barren",
                "No hex in sight yields anything. Paint some land that is not desert."};
  Phrase too_uniform{"map_advice.too_uniform",
                     "So many hexes have the same terrain and number that the bank could not pay "
                     "them. Use more numbers, or more terrains."};
  Phrase needs_sea{
      "map_advice.needs_sea",
      "Gold and fog need a game with ships. Paint some sea, or paint over the marked hexes."};

  // Pools and fog.
  Phrase pool_terrains{"map_advice.pool_terrains",
                       "This pool's terrains don't add up: it has {}, and its hexes need {}. "
                       "Change the pool, or let it fill itself."};
  Phrase pool_numbers{"map_advice.pool_numbers",
                      "This pool's numbers don't add up: it has {}, and its hexes need {}. Change "
                      "the pool, or let it fill itself."};
  Phrase pool_holds_fog{"map_advice.pool_holds_fog",
                        "Fog can't be dealt. Take it out of the pool, and paint it on the map."};
  Phrase number_on_dealt{"map_advice.number_on_dealt",
                         "The marked hexes have a number, but may be dealt desert or sea. Pin "
                         "their terrain too, or take desert and sea out of the pool."};
  Phrase fog_terrains{"map_advice.fog_terrains",
                      "The terrains under the fog don't add up: it has {}, and needs {}. Change "
                      "them, or let the fog fill itself."};
  Phrase fog_numbers{"map_advice.fog_numbers",
                     "The numbers under the fog don't add up: it has {}, and needs {}. Change "
                     "them, or let the fog fill itself."};
  Phrase may_be_sea{"map_advice.may_be_sea",
                    "The marked hexes may be dealt sea, but a harbour, the robber, set-up or a "
                    "region needs them to be land. Pin their terrain."};

  // Harbours, robber and pirate.
  Phrase harbor_inland{"map_advice.harbor_inland",
                       "A harbour must lie between land and water. Move the marked ones to a "
                       "coast, or remove them."};
  Phrase two_harbors{"map_advice.two_harbors",
                     "An edge can hold only one harbour. Remove the others from the marked edges."};
  Phrase too_many_harbors{"map_advice.too_many_harbors",
                          "The map has {} harbours, and may have {} at most. Remove some."};
  Phrase harbor_pool{"map_advice.harbor_pool",
                     "The harbours' pool is too small: it has {}, and the marked harbours need {}. "
                     "Add some, or let it fill itself."};
  Phrase robber{"map_advice.robber", "The robber must start on land. Move him, or remove him."};
  Phrase pirate{"map_advice.pirate", "The pirate must start at sea. Move him, or remove him."};

  // Set-up, regions and points.
  Phrase seats{"map_advice.seats",
               "A map seats from 1 to {} players, and its fewest can't be more than its most. "
               "Change the seats."};
  Phrase start{"map_advice.start", "Set-up can only be on land. Take the marked hexes out of it."};
  Phrase room_for_fewer{"map_advice.room_for_fewer",
                        "Set-up could run out of room for {} players: there is enough for {}. Give "
                        "it more land, or seat fewer."};
  Phrase no_room{"map_advice.no_room",
                 "There is no room for set-up. Give it more land, away from any fog."};
  Phrase region{"map_advice.region", "A region holds only land. Take the marked hexes out of it."};
  Phrase regions_touch{
      "map_advice.regions_touch",
      "Two regions touch at the marked corners. Join them, or leave a hex between them."};
  Phrase too_many_regions{"map_advice.too_many_regions",
                          "The map has {} regions, and may have {} at most. Join or remove some."};
  Phrase bonus{"map_advice.bonus", "Choose a bonus from 0 to {}."};
  Phrase points{"map_advice.points", "Choose from {} to {} points to win."};
  Phrase needs_points{"map_advice.needs_points",
                      "A map with sea must say how many points win. Choose them."};
  Phrase no_game{"map_advice.no_game", "No game can be played on this map. {}"};

  // Warnings.
  Phrase unreachable{"map_advice.unreachable",
                     "Nobody can reach the marked hexes. Join them to the rest with land or sea, "
                     "or allow set-up there."};
  Phrase cut_off{"map_advice.cut_off",
                 "No road or ship can cross to the marked land, so only those who start there can "
                 "use it. Join it to the rest with land or sea."};
  Phrase only_at_sea{"map_advice.only_at_sea",
                     "Where set-up may go, regions and the bonus count only on a map with sea. "
                     "Paint some sea to use them."};
  Phrase lacks{"map_advice.lacks",
               "No hex yields {}, so players can only trade for it. Add a hex that does."};
  Phrase lumber{"map_advice.lumber", "lumber"};
  Phrase brick{"map_advice.brick", "brick"};
  Phrase wool{"map_advice.wool", "wool"};
  Phrase grain{"map_advice.grain", "grain"};
  Phrase ore{"map_advice.ore", "ore"};
};
inline constexpr Advice advice;

}  // namespace hexhold::maps
