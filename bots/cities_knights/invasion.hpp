#pragma once

#include "rules/cities_knights/actions.hpp"

namespace hexhold::bots::cities_knights_bot {

/// A forecast of the barbarians' next attack. It reads only what everyone can see.
class Invasion {
 public:
  explicit Invasion(const State& state);

  /// What the attack is likely to win or cost a seat that meets it with this defence, in victory
  /// points. It counts for less while the ship is far away.
  double value(Seat seat, double defence) const;
  /// The same, with the knights that are active now.
  double value(Seat seat) const { return value(seat, active_[index(seat)]); }
  /// The same, with the knights that a rival would expect the seat to have by then.
  double expected_value(Seat seat) const { return value(seat, expected_[index(seat)]); }
  /// What it would gain a seat to have this much more strength active.
  double gain_from(Seat seat, int strength) const {
    return value(seat, active_[index(seat)] + strength) - value(seat);
  }

 private:
  /// The chance that a lead of this size will still be one when they land.
  double holds(double lead) const;

  Seats playing_;
  double urgency_ = 0;
  double doubt_ = 0;  ///< how far a defence may be from the forecast
  int strength_ = 0;
  double total_defence_ = 0;
  std::array<int, max_seats> active_{};
  std::array<double, max_seats> expected_{};
  std::array<double, max_seats> loss_{};  ///< 0 for a seat that has no city to lose
};

}  // namespace hexhold::bots::cities_knights_bot
