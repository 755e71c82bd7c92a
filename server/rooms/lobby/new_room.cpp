#include "server/rooms/lobby/new_room.hpp"

#include "server/identity/room_code.hpp"
#include "server/identity/secrets.hpp"

namespace hexhold::server {

std::string add_new_room(storage::Database& database, storage::Room room) {
  room.seed = random_secret();
  for (;;) {
    room.code = new_room_code();
    if (storage::add_room(database, room)) return room.code;
  }
}

storage::Room rematch_of(const storage::Room& played, storage::PlayerId host) {
  storage::Room room{.variant = played.variant,
                     .options = played.options,
                     .host = host,
                     .settings = played.settings,
                     .removed = played.removed,
                     .name = played.name,
                     .own_map = played.own_map};
  for (const storage::Seat& seat : played.seats)
    room.seats.push_back({.player = seat.player,
                          .bot = seat.has_stand_in() ? std::nullopt : seat.bot,
                          .name = seat.is_free() ? "" : seat.name,
                          .color = seat.color});
  return room;
}

}  // namespace hexhold::server
