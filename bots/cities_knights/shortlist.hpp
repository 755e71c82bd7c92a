#pragma once

#include "rules/core/state.hpp"

// A knight has dozens of places to go and an Inventor a hundred swaps, too many to search.
namespace hexhold::bots::cities_knights_bot {

/// Keeps the best places for a new knight, a wall and a metropolis, and the moves of knights that
/// have a purpose.
void shortlist_pieces(const State& state, Seat seat, Moves& moves);
/// Keeps the most promising ways to play each progress card.
void shortlist_progress(const State& state, Seat seat, Moves& moves);

}  // namespace hexhold::bots::cities_knights_bot
