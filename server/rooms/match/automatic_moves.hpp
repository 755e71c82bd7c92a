#pragma once

// The moves that the server makes by itself.

#include <optional>

#include "server/rooms/table.hpp"

namespace hexhold::server {

/// Why the game must now be stopped, if it must: everyone has voted for that, or no person is still
/// playing and none of those who resigned has stayed to watch the bots.
std::optional<protocol::StoppedBy> due_stop(const Table& table);
/// Ends the running game with no winner, and notes why.
Change decide_stop(const Table& table, protocol::StoppedBy cause);

/// The move that the server owes on someone's behalf, if any. It declines an offer for a player who
/// refuses its maker, withdraws one that a bot left behind, passes in the special building phase,
/// and moves for whoever's time is up.
std::optional<SeatMove> due_move(const Table& table, Clock::time_point now);

}  // namespace hexhold::server
