#pragma once

#include "bots/strategy.hpp"

namespace hexhold::bots {

/// Chooses every seat's moves in a rollout. It takes the move that leads to the best position, from
/// a short list, and never trades with a player.
class RolloutPolicy {
 public:
  RolloutPolicy(const Strategy& strategy, const Skill& skill);

  /// `seed` is for trying moves, and must not be that of the luck which the move will then have.
  Move choose(const State& state, Seat seat, std::uint64_t seed);
  /// How often it has valued one seat's side of a position.
  int work_done() const { return work_done_; }

 private:
  /// The value for the seat that is choosing.
  double value_of(const State& state);
  void shortlist(const State& state, Moves& moves) const;
  double value_after(const State& state, const Move& move, bool looks_further);
  /// The moves that are valued together with the one that led to `next`.
  Moves sequels(const State& next, const Move& move) const;

  const Strategy& strategy_;
  const Skill& skill_;
  int work_done_ = 0;

  // These are of the choice that is being made.
  Seat seat_{};
  std::uint64_t seed_ = 0;
  ValueFunction full_value_of_;
  bool harms_rivals_ = false;
  Moves moves_;
};

}  // namespace hexhold::bots
