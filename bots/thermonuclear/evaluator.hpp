#pragma once

#include "bots/evaluation/evaluator.hpp"

namespace hexhold::bots::thermonuclear_bot {

/// In victory points.
inline constexpr double missile_value = 0.6;

/// Adds missiles, fallout, and the danger from a rival who has declared victory.
class ThermonuclearEvaluator final : public Evaluator {
 public:
  using Evaluator::Evaluator;

  double value(const State& state, Seat seat) const override;
  double public_value(const State& state, Seat seat) const override;
  double hand_value(const State& state, Seat seat) const override;
  double expected_pips(const State& state, Hex hex) const override;
  bool is_about_to_win(const State& state, Seat seat) const override;
};

/// By how many points a seat's visible lead exceeds the lead that wins. It is usually negative.
int winning_margin(const State& state, Seat seat);

}  // namespace hexhold::bots::thermonuclear_bot
