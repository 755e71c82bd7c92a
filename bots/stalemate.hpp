#pragma once

#include "rules/core/state.hpp"

// How the bots keep a game that nobody can win outright from going on for ever (G4).
namespace hexhold::bots {

/// Whether the game has ended in a stalemate that `seat` lost. That is valued like a position that
/// is still open, or the seat would never make its last move.
bool has_lost_stalemate(const State& state, Seat seat);

/// Once only roads and knights remain, the game lasts until they are used up, however little
/// they are worth. These are the `legal` moves that bring that nearer. Before then there are none.
Moves moves_towards_stalemate(const State& state, Seat seat, const Moves& legal);

}  // namespace hexhold::bots
