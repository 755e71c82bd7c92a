#pragma once

#include "bots/strategy.hpp"
#include "rules/core/engine.hpp"

namespace hexhold::bots {

/// How a seat of this skill values positions. It refers to `strategy`, which must outlive it.
ValueFunction value_function(const Strategy& strategy, const Skill& skill, Seat seat);

/// The mean value of buying a development card, over those in the deck.
template <class Value>
double value_of_draw(const State& state, Seat seat, const Value& value_of) {
  double sum = 0;
  for (std::size_t i = 0; i < state.deck.counts.size(); ++i) {
    const auto card = static_cast<Card>(i);
    if (state.deck[card] == 0) continue;
    State next = state;
    Chance chance{Draws{card}};
    apply_legal(next, seat, classic::BuyCard{}, chance);
    sum += state.deck[card] * value_of(next);
  }
  return sum / state.deck.total();
}

/// Gives up one card at a time, always the one that the seat will miss least.
Move choose_discard(State state, Seat seat, int count, const ValueFunction& value_of);

}  // namespace hexhold::bots
