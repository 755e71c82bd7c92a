#pragma once

#include "bots/evaluation/evaluator.hpp"

namespace hexhold::bots::cities_knights_bot {

/// Adds commodities, improvements, knights, progress cards and the barbarians to the evaluator.
class KnightsEvaluator : public Evaluator {
 public:
  using Evaluator::Evaluator;

  double value(const State& state, Seat seat) const override;
  double public_value(const State& state, Seat seat) const override;
  double hand_value(const State& state, Seat seat) const override;
  Goods lasting_rates(const State& state, Seat seat) const override;
};

/// The pips of the seat's own hexes from which knights on these corners could chase the robber.
int guarded_pips(const State& state, Seat seat, const Corners& knights);

}  // namespace hexhold::bots::cities_knights_bot
