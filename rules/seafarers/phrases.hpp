#pragma once

#include "rules/core/phrase.hpp"

namespace hexhold::seafarers {

/// Everything that this game's rules say to players.
struct Phrases {
  // The catalog.
  Phrase title{"seafarers.title", "Seafarers"};
  Phrase summary_1{"seafarers.summary_1", "Build ships, and settle the islands across the water."};
  Phrase summary_2{"seafarers.summary_2",
                   "Find gold, sail into the fog, and beware of the pirate."};
  Phrase summary_3{"seafarers.summary_3", "Each map sets its own target, from 12 to 14 points."};
  Phrase new_shores{"seafarers.new_shores", "New shores"};
  Phrase four_islands{"seafarers.four_islands", "Four islands"};
  Phrase fog{"seafarers.fog", "Fog"};
  Phrase desert{"seafarers.desert", "Desert"};
  Phrase new_world{"seafarers.new_world", "New world"};
  Phrase friendly_robber_help{
      "seafarers.friendly_robber_help",
      "The robber and the pirate spare players who show 2 points or fewer."};

  // Refusals.
  Phrase map_without_sea{"seafarers.map_without_sea", "This map has no sea to sail on."};
  Phrase no_ship_site{"seafarers.no_ship_site",
                      "A ship must start from your own ship, or your building on a coast."};
  Phrase bad_ship{"seafarers.bad_ship",
                  "A ship must lead on from your own ship or building, away from the pirate."};
  Phrase ship_already_moved{"seafarers.ship_already_moved", "You have moved a ship this turn."};
  Phrase no_ship_to_move{"seafarers.no_ship_to_move",
                         "Only a ship at the open end of a line can move, and not while it is new "
                         "or beside the pirate."};
  Phrase bad_ship_move{"seafarers.bad_ship_move",
                       "Move a ship from the open end of a line to where you could build one."};
  Phrase bad_pirate_move{
      "seafarers.bad_pirate_move",
      "Pick another sea hex, and an opponent with a ship there and a card if there is one."};
  Phrase gold_first{"seafarers.gold_first", "Pick the resources for your gold first."};
  Phrase bad_gold_pick{"seafarers.bad_gold_pick",
                       "Pick as many resources as you are owed, from those that the bank has."};

  // Why an uploaded board is refused. It is part of a longer sentence.
  Phrase points_missing{"seafarers.points_missing", "the points to win are missing"};
  Phrase barren_start{"seafarers.barren_start",
                      "No corner where set-up may go touches a hex that yields, so nobody could "
                      "ever build. Let set-up go beside one."};
};
inline constexpr Phrases phrases;

}  // namespace hexhold::seafarers
