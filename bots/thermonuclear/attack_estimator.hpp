#pragma once

#include <map>

#include "bots/evaluation/evaluator.hpp"
#include "rules/thermonuclear/actions.hpp"

namespace hexhold::bots::thermonuclear_bot {

/// Estimates what a seat gains by each kind of attack, where a loss is a negative gain. Each
/// possible effect is tried alone on a copy of the position, and weighted by its probability.
class AttackEstimator {
 public:
  AttackEstimator(const State& state, Seat seat, const ValueFunction& value_of);

  /// The gain from one more missile after those in the air, less the cost of the missile.
  double strike_gain(const thermonuclear::Warhead& warhead);
  /// The gain, never positive, from the missiles that a strike on `hex` would provoke.
  double retaliation_gain(Hex hex);
  /// The gain from moving the terrorist to `hex` and making the best attack there.
  double terrorist_gain(Hex hex);
  double sabotage_gain(const Move& attack, Hex from);
  double spent_knight_gain() const;
  /// The gain if the settlement on `corner` is destroyed, or the city there is reduced.
  double hit_gain(Corner corner);

 private:
  template <class Change>
  double gain_from(Change change) const;
  double stolen_missile_gain(Seat victim, Hex from);

  State state_;  ///< It already has the fallout of the missiles in the air.
  Seat seat_;
  const ValueFunction& value_of_;
  double present_value_ = 0;
  Hexes targeted_;
  std::map<Corner, double> cached_hit_gains_;
};

}  // namespace hexhold::bots::thermonuclear_bot
