#pragma once

#include "bots/judge.hpp"

namespace hexhold::bots {

/// Missiles in the air and attacks that may be re-rolled have done no harm yet, so looking one
/// move ahead would never choose them. This judge picks them by the harm that it expects.
class ThermonuclearJudge : public Judge {
 public:
  double standing(const State& state, Seat seat) const override;
  double holdings(const State& state, Seat seat) const override;
  double yield(const State& state, Hex hex) const override;
  std::optional<Move> obvious(const State& state, Seat seat, const Moves& moves) const override;
};

}  // namespace hexhold::bots
