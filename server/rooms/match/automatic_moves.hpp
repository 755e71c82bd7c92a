#pragma once

#include <optional>

#include "server/rooms/table.hpp"

namespace hexhold::server {

/// The move that the server owes on people's behalf, if any. It abandons a game by their vote,
/// declines an offer for someone who refuses its maker, and moves for someone whose time is up.
std::optional<SeatMove> due_move(const Table& table, Clock::time_point now);

}  // namespace hexhold::server
