#pragma once

#include "rules/cities_knights/actions.hpp"

// What the cards in a hand are good for.
namespace hexhold::bots::cities_knights_bot {

/// The two purchases that a seat's resources bring nearest.
struct Plan {
  double value = 0;  ///< in victory points
  Goods reserved;    ///< the cards of the hand that go towards them
};
Plan plan_of(const State& state, Seat seat);

/// The cards that go towards neither the plan nor a next level.
Goods spare_cards(const State& state, Seat seat);

/// What it is worth to keep these progress cards. A bot plays one when that gains more, and the
/// sooner the fuller its hand is.
double progress_cards_value(const Cards& cards);

}  // namespace hexhold::bots::cities_knights_bot
