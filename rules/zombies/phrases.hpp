#pragma once

#include "rules/core/phrase.hpp"

namespace hexhold::zombies {

/// Everything that this game's rules say to players.
struct Phrases {
  // The catalog.
  Phrase title{"zombies.title", "Zombies"};
  Phrase summary_1{"zombies.summary_1", "Every roll raises a zombie, and full hexes spill over."};
  Phrase summary_2{"zombies.summary_2", "On a 7 they attack: pay in cards, roads or houses."};
  Phrase summary_3{"zombies.summary_3", "Reach ten points, or lead when the island is overrun."};
  Phrase discard_limit_help{
      "zombies.discard_limit_help",
      "Counts only with \"Discard on a 7\": with more cards than this, you lose half."};
  Phrase discard_on_seven_label{"zombies.discard_on_seven_label", "Discard on a 7"};
  Phrase discard_on_seven_help{"zombies.discard_on_seven_help",
                               "Big hands lose half their cards before the zombies attack."};

  // Refusals.
  Phrase no_cards_left{"zombies.no_cards_left", "You have no cards left. Give up a piece instead."};
  Phrase no_road_left{"zombies.no_road_left", "You have no road left."};
  Phrase roads_first{"zombies.roads_first",
                     "A building can go only after the roads that depend on it."};
  Phrase damage_first{"zombies.damage_first", "Pay for the zombies' attack first."};
  Phrase nothing_owed{"zombies.nothing_owed", "You owe the zombies nothing now."};
  Phrase bad_card{"zombies.bad_card", "Pay with a resource card that you hold."};
  Phrase bad_road{"zombies.bad_road",
                  "Give up a road of yours that cuts no other off from your buildings."};
  Phrase bad_building{
      "zombies.bad_building",
      "Give up a building of yours that leaves each of your roads leading to another."};
  Phrase bad_rising{"zombies.bad_rising",
                    "Pick a hex with the number rolled, where a zombie can rise or spread."};
  Phrase bad_hunt{"zombies.bad_hunt", "Pick a hex that has zombies on it."};
  Phrase zombie_first{"zombies.zombie_first", "Choose where the zombie rises first."};
  Phrase hunt_first{"zombies.hunt_first", "Choose a hex for your knight to clear first."};

  // The coach's reasons for a better move.
  Phrase less_damage{"zombies.less_damage",
                     "After the better move, a zombie attack would do less damage."};
  Phrase fewer_zombies{"zombies.fewer_zombies",
                       "The better move leaves fewer zombies beside the player's buildings."};
  Phrase zombies_at_rivals{"zombies.zombies_at_rivals",
                           "The better move leaves more zombies beside the rivals' buildings."};
};
inline constexpr Phrases phrases;

}  // namespace hexhold::zombies
