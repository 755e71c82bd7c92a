#pragma once

#include "rules/thermonuclear/actions.hpp"

namespace hexhold::bots {

/// What one seat expects to gain by violence, in points: its rivals' losses, less its own.
class Harm {
 public:
  Harm(const State& state, Seat seat) : state_(&state), seat_(seat) {}

  /// Of one more missile, after those that are in the air.
  double of_strike(const thermonuclear::Warhead& warhead) const;
  /// Of the terrorist's arrival on a hex, with its best attack.
  double of_terrorist(Hex hex) const;
  /// Of one attack. Any other move gains nothing.
  double of_sabotage(const Move& move) const;

 private:
  /// What a point lost by `owner` is worth to this seat.
  double grudge(Seat owner) const;
  /// Of a building losing one point, and the cards that went with it.
  double of_hit(Corner corner) const;
  double of_flood(Hexes coast) const;

  const State* state_;
  Seat seat_;
};

}  // namespace hexhold::bots
