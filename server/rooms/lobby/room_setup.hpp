#pragma once

// A room's game, with the map that it is played on.

#include <optional>
#include <string_view>

#include "protocol/maps/own_map.hpp"
#include "protocol/wire/message_parts.hpp"
#include "storage/tables/rooms.hpp"

namespace hexhold::server {

/// The only way to a stored room's setup. It does not ask again whether the map suits the game.
protocol::OwnSetup setup_of(const storage::Room& room);

/// A game that someone has asked for on a player's map, which suits it.
struct GameOnMap {
  protocol::OwnSetup own;
  storage::SharedMapCopy map;
};

/// Throws BadInput if the map does not suit. It is too slow for the loop.
GameOnMap game_on_map(std::string_view variant, std::optional<int> seats,
                      std::string_view options_json, storage::SharedMapCopy map);

storage::MapCopy copy_of(const maps::MapFile& file);

std::optional<protocol::RoomMap> describe_own_map(const storage::Room& room);

}  // namespace hexhold::server
