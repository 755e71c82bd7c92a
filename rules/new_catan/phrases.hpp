#pragma once

#include "rules/core/phrase.hpp"

namespace hexhold::new_catan {

/// Everything that this game's rules say to players.
struct Phrases {
  // The catalog.
  Phrase title{"new_catan.title", "New Catan"};
  Phrase summary_1{"new_catan.summary_1", "Four alien outposts line the coast of a new planet."};
  Phrase summary_2{"new_catan.summary_2", "Settle beside them for twenty different benefits."};
  Phrase summary_3{"new_catan.summary_3", "A second pirate, the infiltrator, shuts benefits down."};

  // Refusals.
  Phrase no_benefit{"new_catan.no_benefit",
                    "That takes a settlement or city on the benefit's corner."};
  Phrase benefit_blocked{"new_catan.benefit_blocked", "The infiltrator is blocking that benefit."};
  Phrase benefit_waiting{"new_catan.benefit_waiting",
                         "That benefit starts to work once this turn is over."};
  Phrase benefit_used{"new_catan.benefit_used", "You have already used that benefit this turn."};
  Phrase nobody_ahead{"new_catan.nobody_ahead",
                      "Nobody who shows more points than you holds a card."};
  Phrase sold_out{"new_catan.sold_out", "All four special points have been sold."};
  Phrase nothing_to_give{"new_catan.nothing_to_give", "You have no card to give."};
  Phrase nobody_to_persuade{"new_catan.nobody_to_persuade",
                            "Nobody whom you may name this turn holds a card."};
  Phrase bad_infiltrator_move{
      "new_catan.bad_infiltrator_move",
      "Pick another outpost corner, and the opponent there if they hold a card."};
  Phrase pirate_off_board{"new_catan.pirate_off_board", "That pirate is not on the board."};
  Phrase bad_payment{"new_catan.bad_payment", "Pay with a resource that you hold."};
  Phrase pirate_first{"new_catan.pirate_first", "Move the robber or the infiltrator first."};
  Phrase bad_conversion{"new_catan.bad_conversion",
                        "Pick a free settlement of yours that the infiltrator is not on."};
  Phrase bad_short_distance{
      "new_catan.bad_short_distance",
      "Pick a corner on your road, next to a building but at no hex or outpost that has three, "
      "and an extra resource that you hold."};
  Phrase bad_victim{"new_catan.bad_victim",
                    "Pick an opponent who shows more points and holds a card."};
  Phrase bad_point_count{
      "new_catan.bad_point_count",
      "Buy one point for 4 wool or, once in the game and if two are left, two for 6."};
  Phrase bad_persuasion{
      "new_catan.bad_persuasion",
      "Offer a card that you hold for one of another kind. You can't name the opponent of your "
      "last turn, and a second try goes to the same one as the first."};
  Phrase bad_relief{"new_catan.bad_relief",
                    "Pay a card that you hold for another kind that the bank has."};
  Phrase relief_unchanged{"new_catan.relief_unchanged", "The Relief Fund is set that way already."};
  Phrase relief_first{"new_catan.relief_first", "Use the Relief Fund, or pass, first."};
  Phrase no_pirates{"new_catan.no_pirates", "Neither pirate is on the board."};
  Phrase relief_not_now{"new_catan.relief_not_now",
                        "The Relief Fund opens just after a roll that gives you nothing."};
  Phrase no_settlement_piece{"new_catan.no_settlement_piece", "You have no settlement piece left."};
  Phrase no_free_settlement{"new_catan.no_free_settlement", "You have no free settlement."};
  Phrase conversion_blocked{"new_catan.conversion_blocked",
                            "The infiltrator is on your free settlement."};
  Phrase short_distance_price{"new_catan.short_distance_price",
                              "That takes a settlement's price and one more resource."};
  Phrase no_short_distance_site{
      "new_catan.no_short_distance_site",
      "Your roads reach no corner next to a building, bar those at a hex or outpost that has "
      "three."};

  // Why an uploaded board is refused. Each is part of a longer sentence.
  Phrase lake_off_centre{"new_catan.lake_off_centre", "the one lake must lie in the centre"};
  Phrase outposts_missing{"new_catan.outposts_missing", "the outposts are missing"};
  Phrase benefits_not_once{"new_catan.benefits_not_once",
                           "each of the twenty benefits must be listed once"};
  Phrase outpost_scattered{
      "new_catan.outpost_scattered",
      "each outpost's benefits must fill the five corners of a side of its own"};
  Phrase frontiers_not_opposite{"new_catan.frontiers_not_opposite",
                                "the two frontiers must lie opposite each other"};

  // Why a map is refused.
  Phrase map_outline{"new_catan.map_outline",
                     "New Catan needs the standard island's outline, rows of 3, 4, 5, 4 and 3 "
                     "hexes, for its outposts to line the six sides."};
  Phrase map_centre{"new_catan.map_centre",
                    "In New Catan the centre hex becomes the lake. Make it a desert, or leave its "
                    "terrain and its number to be dealt."};
  Phrase map_pasture{"new_catan.map_pasture",
                     "In New Catan the lake takes the place of a pasture. Put one in the centre "
                     "hex's pool, or make that hex a desert."};
};
inline constexpr Phrases phrases;

}  // namespace hexhold::new_catan
