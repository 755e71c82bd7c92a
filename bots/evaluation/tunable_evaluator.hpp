#pragma once

#include <memory>
#include <span>
#include <vector>

#include "bots/evaluation/evaluator.hpp"

namespace hexhold::bots {

/// A cooperative game's evaluator whose parameters `hexhold-tune climb` can improve.
class TunableEvaluator : public Evaluator {
 public:
  using Evaluator::Evaluator;

  /// They are all positive, since the tuner changes them by factors.
  virtual std::vector<double> parameters() const = 0;
  virtual std::unique_ptr<Evaluator> with_parameters(std::span<const double> values) const = 0;
  /// How well the team did in a finished game, from 0 to 1.
  virtual double fitness(const State& end) const = 0;
};

}  // namespace hexhold::bots
