#pragma once

#include "bots/memory.hpp"
#include "rules/core/engine.hpp"

namespace hexhold::bots {

/// A game that runs without a server. It holds the position and what the seats remember.
class LocalGame {
 public:
  LocalGame(const Setup& setup, const Board& board) : state_(start(setup, board)) {}

  const State& state() const { return state_; }
  const Memory& memory() const { return memory_; }
  /// Those of the last move.
  const AddressedEvents& events() const { return events_; }

  /// Makes a move, unless it is illegal.
  std::optional<Refusal> play(Seat seat, const Move& move, Chance& chance) {
    events_.clear();
    const std::optional<Refusal> refused = apply(state_, seat, move, chance, &events_);
    memory_.note(events_);
    return refused;
  }

 private:
  State state_;
  Memory memory_;
  AddressedEvents events_;
};

}  // namespace hexhold::bots
