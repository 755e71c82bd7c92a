#pragma once

#include <optional>

#include "protocol/record/record.hpp"
#include "server/rooms/lobby/room_setup.hpp"

namespace hexhold::server {

/// The game of a record whose board at sea comes from no map that we know, on a map that deals just
/// that board. Nothing for any other record, or if the board would not pass as a map.
std::optional<GameOnMap> game_on_brought_board(const protocol::Record& record);

}  // namespace hexhold::server
