#pragma once

#include "protocol/wire/server_messages.hpp"
#include "storage/tables/players/players.hpp"

namespace hexhold::server {

/// A player's running games and lobbies. It loads no room.
protocol::out::RoomList read_room_list(storage::Database& database, storage::PlayerId player);

}  // namespace hexhold::server
