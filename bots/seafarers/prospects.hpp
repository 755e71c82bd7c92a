#pragma once

#include <boost/container/small_vector.hpp>

#include "bots/evaluation/evaluator.hpp"
#include "bots/seafarers/chart.hpp"

namespace hexhold::bots::seafarers_bot {

/// The corners that a seat could settle or explore next, and what they are worth from afar.
class Prospects {
 public:
  Prospects(const Evaluator& evaluator, const State& state, Seat seat);

  /// The value of the best few, and of those already reached, in victory points.
  double value() const;
  /// The edges on which a piece would bring one of the best few of its kind nearer.
  Edges next_steps(Piece piece) const;

 private:
  struct Goal {
    Corner corner{};
    Piece piece{};
    int steps = 0;
    double worth = 0;  ///< It leaves out the map's bonus.
    bool earns_bonus = false;
  };
  using Goals = boost::container::small_vector<Goal, 96>;
  struct Choice {
    Goal goal;
    double value = 0;
  };

  double value_of(const Goal& goal) const;
  /// The best of `goals`, best first. No two of them exclude each other or share a bonus.
  List<Choice, 3> best_of(Goals goals) const;

  const State& state_;
  Seat seat_;
  Chart chart_;
  std::array<Rings, both_pieces.size()> rings_;
  std::array<double, both_pieces.size()> saved_for_{};  ///< How near the hand is to each piece.
  Goals goals_;
};

}  // namespace hexhold::bots::seafarers_bot
