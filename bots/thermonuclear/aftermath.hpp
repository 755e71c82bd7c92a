#pragma once

#include "rules/core/state.hpp"

// How the bots play on once the war has left few buildings standing.
namespace hexhold::bots::thermonuclear_bot {

/// Whether a seat has a building, and a way from there to a win.
bool can_still_win(const State& state, Seat seat);

/// The move of a seat with no building, which stays out of the war while another seat can win it.
std::optional<Move> bystander_move(const State& state, Seat seat, const Moves& legal);

/// A trade or a build towards the next point of the only seat with buildings. It often lives on one
/// resource, and the search sees no gain in the many trades that a building then takes.
std::optional<Move> rebuilding_move(const State& state, Seat seat, const Moves& legal);

}  // namespace hexhold::bots::thermonuclear_bot
