#pragma once

#include <memory>
#include <span>

#include "bots/judge.hpp"

namespace hexhold::bots {

/// A team's judge whose own weights can be tuned, by trying others near them.
class Climbable {
 public:
  virtual ~Climbable() = default;

  /// All positive.
  virtual std::vector<double> weights() const = 0;
  virtual std::unique_ptr<Judge> with(std::span<const double> weights) const = 0;
  /// How well the team did, from 0 to 1.
  virtual double score(const State& end) const = 0;
};

}  // namespace hexhold::bots
