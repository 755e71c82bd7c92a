#pragma once

#include "rules/core/state.hpp"

namespace hexhold::bots {

/// The move that leads to the best position, one move ahead. `guess` has its secrets redrawn.
Move normal_move(const State& guess, Seat seat, Random& random);

}  // namespace hexhold::bots
