#pragma once

// Who may send a message, and when. Each check throws a RefusalError if it fails.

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

}  // namespace hexhold::server
