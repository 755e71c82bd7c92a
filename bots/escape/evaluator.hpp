#pragma once

#include "bots/escape/parameters.hpp"
#include "bots/evaluation/tunable_evaluator.hpp"

namespace hexhold::bots::escape_bot {

/// Values a position for the whole team, so every seat gets the same value. Its unit is a card that
/// the team is short of, and not a victory point.
class EscapeEvaluator final : public TunableEvaluator {
 public:
  explicit EscapeEvaluator(const Parameters& parameters = {});

  double value(const State& state, Seat seat) const override;
  /// A hand has a value only as a part of the team's, which `value` counts.
  double hand_value(const State& /*state*/, Seat /*seat*/) const override { return 0; }

  std::vector<double> parameters() const override;
  std::unique_ptr<Evaluator> with_parameters(std::span<const double> values) const override;
  double fitness(const State& end) const override;

 private:
  Parameters parameters_;
};

}  // namespace hexhold::bots::escape_bot
