#pragma once

#include "bots/memory.hpp"
#include "rules/core/engine.hpp"

namespace hexhold::bots {

/// A game with no server round it: the position, and what the seats remember of it.
class Table {
 public:
  Table(const Setup& setup, const Board& board) : state_(start(setup, board)) {}

  const State& state() const { return state_; }
  const Memory& memory() const { return memory_; }

  /// Makes a move, unless it is illegal.
  Obstacle play(Seat seat, const Move& move, Chance& chance) {
    story_.clear();
    const Obstacle refused = apply(state_, seat, move, chance, &story_);
    memory_.note(state_.game(), story_);
    return refused;
  }

 private:
  State state_;
  Memory memory_;
  Story story_;
};

}  // namespace hexhold::bots
