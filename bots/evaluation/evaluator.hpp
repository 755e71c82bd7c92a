#pragma once

#include <functional>

#include "bots/evaluation/income.hpp"
#include "bots/evaluation/sites.hpp"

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
  /// The rates at which a seat can trade with the bank in later turns too.
  virtual Goods lasting_rates(const State& state, Seat seat) const;
  /// What a building on a corner is worth besides its point and its income.
  virtual double corner_bonus(const State& state, Seat seat, Corner corner) const;
  /// Whether a seat is visibly so near a win that nobody should trade with it.
  virtual bool is_about_to_win(const State& state, Seat seat) const;
  /// Sorts the corners of `open` that are at most `max_steps` new pieces away from the seat's.
  virtual SitesByDistance sites(const State& state, Seat seat, const Corners& open,
                                int max_steps) const;
  /// The value of the best corners that a seat could settle next, less for each piece needed.
  virtual double expansion_value(const State& state, Seat seat) const;

  PerResource expected_income(const State& state, const Corners& settlements,
                              const Corners& cities) const;

 private:
  YieldTable yields_;
};

/// Says what one more settlement would be worth to a seat, on any corner.
class SiteValuer {
 public:
  SiteValuer(const Evaluator& evaluator, const State& state, Seat seat);

  double operator()(Corner corner) const;

 private:
  const Evaluator& evaluator_;
  const State& state_;
  Seat seat_;
  PerResource income_;
  double present_value_;  ///< of `income_`
};

/// How near a hand is to paying a price, from 0 to 1. The last card counts most.
double progress_towards(const Goods& hand, const Goods& price);

}  // namespace hexhold::bots
