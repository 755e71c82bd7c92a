#pragma once

// Who may send a message, and when. Each check throws a RefusalError if it fails.

#include <string>

#include "server/rooms/table.hpp"

namespace hexhold::server {

/// The sender's seat.
Seat require_seat(const Table& table, const Sender& sender);
void require_host(const Table& table, const Sender& sender);
/// A spectator may have been sent away while their message waited for the room's lock.
void require_present(const Table& table, const Sender& sender);

void require_lobby(const Table& table);
/// The game's position, whether it is running or over.
const State& require_game(const Table& table);
const State& require_running_game(const Table& table);
/// `place` must name a hex, a corner or an edge of the game's board.
void require_place(const Table& table, const std::string& place);

}  // namespace hexhold::server
