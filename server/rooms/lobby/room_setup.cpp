#include "server/rooms/lobby/room_setup.hpp"

#include <utility>

#include "protocol/journal/journal.hpp"
#include "protocol/maps/kept_map.hpp"
#include "protocol/wire/setup.hpp"

namespace hexhold::server {

protocol::OwnSetup setup_of(const storage::Room& room) {
  const Setup named = protocol::read_setup(room.variant, static_cast<int>(room.seats.size()),
                                           room.options, room.revision.value_or(newest_revision));
  if (room.own_map)
    return protocol::back_on_own_map(named, protocol::read_layout(room.own_map->layout));

  const SharedMap map = room.branch ? protocol::map_of_snapshot(named, room.branch->snapshot)
                                    : named.map->shared_from_this();
  return {named.on(*map), map};
}

GameOnMap game_on_map(std::string_view variant, std::optional<int> seats,
                      std::string_view options_json, storage::SharedMapCopy map) {
  const maps::MapFile file = protocol::read_layout(map->layout);
  return {protocol::read_own_setup(variant, seats, options_json, file), std::move(map)};
}

storage::MapCopy copy_of(const maps::MapFile& file) {
  return {.name = file.name.value_or(""),
          .min_seats = file.min_seats,
          .max_seats = file.max_seats,
          .layout = protocol::write_layout(file)};
}

std::optional<protocol::RoomMap> describe_own_map(const storage::Room& room) {
  if (!room.own_map) return std::nullopt;
  const storage::MapCopy& map = *room.own_map;
  return protocol::RoomMap{map.key, map.version, map.name, map.min_seats, map.max_seats};
}

}  // namespace hexhold::server
