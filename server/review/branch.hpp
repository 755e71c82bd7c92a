#pragma once

#include "rules/core/state.hpp"
#include "storage/tables/rooms.hpp"

namespace hexhold::server {

/// A lobby that plays on from `position`, which is that of `played` after so many moves. The bots
/// of that moment keep their seats, and others fill those that are out of the game. The rest are
/// free.
storage::Room branch_of(const storage::Room& played, const State& position, int moves);

/// The seat that a player held after so many moves of a game.
std::optional<Seat> seat_held_by(const storage::Room& played, storage::PlayerId player, int moves);

}  // namespace hexhold::server
