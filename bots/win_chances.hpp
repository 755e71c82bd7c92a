#pragma once

#include <deque>

#include "bots/coach/playout.hpp"
#include "bots/network/chances.hpp"

namespace hexhold::bots {

/// Estimates each seat's chance to win through one game, with every hand known and sound play from
/// here on. Every position gets the same luck, so that the difference between two is not noise.
class ChanceEstimator {
 public:
  explicit ChanceEstimator(std::uint64_t seed = 1) : seed_(seed) {}

  Chances rate(const State& state);
  /// The chances when a seat has chosen a legal move, and its luck is still to be drawn.
  Chances rate_before_luck(const State& state, Seat seat, const Move& move);

 private:
  struct Choice {
    State state;
    Seat seat{};
    bool after_luck = false;
    Move move;
  };

  Playout playout_from(const State& start);
  Move choice_in(const State& state, Seat seat, bool after_luck);

  std::uint64_t seed_;
  /// The latest first. They save time, since a game often goes where its last playout went.
  std::deque<Choice> choices_;
};

/// The estimate for a single position.
Chances win_chances(const State& state, Random& random);

}  // namespace hexhold::bots
