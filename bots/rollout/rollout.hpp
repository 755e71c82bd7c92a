#pragma once

#include "bots/rollout/policy.hpp"
#include "bots/search/beam_search.hpp"

namespace hexhold::bots {

/// Plays a seat's plans on into later turns, until the work of one decision is used up.
class Rollouts {
 public:
  Rollouts(const Strategy& strategy, const Skill& skill, const State& start, Seat seat);

  /// The value of the position in which the plan's rollout ends, or nothing if the work ran out.
  /// The same `seed` brings every plan the same luck.
  std::optional<double> play(State guess, const Plan& plan, std::uint64_t seed);

 private:
  /// The plan's move after `made` others, if it has one and that is legal in this guess.
  std::optional<Move> planned_move(const State& state, const Plan& plan, std::size_t made) const;

  Seat seat_;
  int max_work_;
  int last_turn_;
  ValueFunction value_of_;
  RolloutPolicy policy_;
  int own_work_ = 0;  ///< The policy counts its own.
};

}  // namespace hexhold::bots
