#pragma once

#include "rules/core/play.hpp"

// How awards pass on, players fall and the island is overrun.
namespace hexhold::zombies {

/// The first of `eligible` in turn order from `holder`, who keeps the award if among them (Z10).
std::optional<Seat> next_in_line(const State& state, Seat holder, Seats eligible);
/// Takes a seat with no building out of the game (Z13).
void knock_out(Play& play, Seat seat);
/// Whether no clear hex is left (Z15).
bool is_overrun(const State& state);
/// Who wins an island that is overrun.
Seats best_survivors(const State& state);

}  // namespace hexhold::zombies
