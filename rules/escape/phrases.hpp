#pragma once

#include "rules/core/phrase.hpp"

namespace hexhold::escape {

/// Everything that this game's rules say to players.
struct Phrases {
  // The catalog.
  Phrase title{"escape.title", "Escape"};
  Phrase summary_1{"escape.summary_1", "The island is dying, and you win or lose together."};
  Phrase summary_2{"escape.summary_2", "Join your roads, share your cards and stock the starship."};
  Phrase summary_3{"escape.summary_3", "Lift off before the Horseman ends his ride."};
  Phrase open_hands_label{"escape.open_hands_label", "Open hands"};
  Phrase open_hands_help{"escape.open_hands_help", "Team-mates see each other's cards."};

  // Refusals.
  Phrase gifts_only{"escape.gifts_only",
                    "Players don't trade in this game. Give cards on your turn."};
  Phrase bad_starting_cards{"escape.bad_starting_cards", "Pick one of your two settlements."};
  Phrase bad_gift{"escape.bad_gift",
                  "Give a card that you hold to a player whom you are connected to."};
  Phrase bad_cargo{"escape.bad_cargo",
                   "Pick a resource that is not aboard yet, and that you hold 8 of."};
  Phrase no_ship_city{"escape.no_ship_city",
                      "First somebody must build a city beside the starship."};
  Phrase not_docked{"escape.not_docked", "First join your roads to a city beside the starship."};
  Phrase no_cargo{"escape.no_cargo", "You need 8 cards of one resource that is not aboard yet."};
  Phrase settlement_first{"escape.settlement_first", "Place your settlement on the coast first."};
  Phrase roads_first{"escape.roads_first", "Place your two roads first."};
  Phrase pick_first{"escape.pick_first",
                    "First pick the settlement that gives your starting cards."};
  Phrase gifts_used{"escape.gifts_used", "You have already given three cards this turn."};
  Phrase not_connected{"escape.not_connected", "First join your roads to another player's."};
  Phrase nothing_to_give{"escape.nothing_to_give", "You have no card to give."};

  // Why an uploaded board is refused. Each is part of a longer sentence.
  Phrase one_starship{"escape.one_starship", "there must be exactly one starship"};
  Phrase horseman_start{"escape.horseman_start",
                        "the Horseman must start on a corner hex of the sea"};

  // Why a map is refused.
  Phrase map_outline{"escape.map_outline",
                     "Escape needs the standard island's outline, rows of 3, 4, 5, 4 and 3 hexes, "
                     "for the Horseman to ride round."};
  Phrase map_deserts{"escape.map_deserts",
                     "Escape needs a map with exactly one desert, which becomes the starship."};
};
inline constexpr Phrases phrases;

}  // namespace hexhold::escape
