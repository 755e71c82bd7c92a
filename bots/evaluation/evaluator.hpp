#pragma once

#include <functional>

#include "bots/evaluation/income.hpp"

namespace hexhold::bots {

/// How good a position is for the seat that is deciding, by the evaluator or by the network.
using ValueFunction = std::function<double(const State&)>;

/// The hand-written evaluation of a position, in victory points. This class evaluates the classic
/// game, and a variant's evaluator overrides what differs.
class Evaluator {
 public:
  explicit Evaluator(const classic::Classic& game) : yields_(game) {}
  virtual ~Evaluator() = default;

  const YieldTable& yields() const { return yields_; }

  /// How good a position is for `seat`: its own prospects, less a share of its rivals'.
  virtual double value(const State& state, Seat seat) const;
  /// The value of what everyone can see of a seat: its points, income, roads and knights.
  virtual double public_value(const State& state, Seat seat) const;
  /// The value of a seat's resource and development cards.
  virtual double hand_value(const State& state, Seat seat) const;
  /// On how many of 36 rolls a hex is expected to pay, allowing for whatever blocks it.
  virtual double expected_pips(const State& state, Hex hex) const;
  /// What a building on a corner is worth besides its point and its income.
  virtual double corner_bonus(const State& state, Seat seat, Corner corner) const;
  /// Whether a seat is visibly so near a win that nobody should trade with it.
  virtual bool is_about_to_win(const State& state, Seat seat) const;

 protected:
  PerResource expected_income(const State& state, Corners settlements, Corners cities) const;

 private:
  /// The value of the two best corners that a seat could settle next, less for each road needed.
  double expansion_value(const State& state, Seat seat) const;

  YieldTable yields_;
};

/// How near a hand is to paying a price, from 0 to 1. The last card counts most.
double progress_towards(const Goods& hand, const Goods& price);

}  // namespace hexhold::bots
