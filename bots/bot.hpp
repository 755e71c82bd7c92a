#pragma once

#include <optional>

#include "bots/level.hpp"
#include "bots/memory.hpp"

// The entry point to the bots. docs/bots.md follows a decision from here through the folders.
namespace hexhold::bots {

/// An offer that `seat` can answer and has not answered yet, or null.
const Offer* unanswered_offer(const State& state, Seat seat);

/// Which of `seats` a bot should move for next, if any. A seat with an offer to answer goes before
/// the seat that the game waits for, which could otherwise end its turn before the answer came.
std::optional<Seat> next_to_move(const State& state, Seats seats);

/// A legal move for a seat that `next_to_move` named. It reads nothing that the seat can't see,
/// and touches nothing but its arguments, so any thread may call it. `memory` must have been told
/// of the last rounds' moves, or the bot may make too many offers.
Move choose(const State& state, Seat seat, Level level, const Memory& memory, Random& random);

}  // namespace hexhold::bots
