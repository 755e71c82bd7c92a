#include "storage/rooms.hpp"

namespace hexhold::storage {

namespace {

void add_seats(Database& database, RoomId room, const std::vector<Seat>& seats) {
  for (int index = 0; const Seat& seat : seats)
    database.run("INSERT INTO seats (room, seat, player, bot, name, color) VALUES (?,?,?,?,?,?)",
                 room, index++, seat.player, seat.bot, seat.name, seat.color);
}

std::vector<Seat> seats_of(Database& database, RoomId room) {
  std::vector<Seat> seats;
  Query row = database.query(
      "SELECT player, bot, name, color FROM seats WHERE room = ? ORDER BY seat", room);
  while (row.next())
    seats.push_back({.player = row.optional_integer(0),
                     .bot = row.optional_text(1),
                     .name = row.text(2),
                     .color = row.text(3)});
  return seats;
}

}  // namespace

std::optional<RoomId> add_room(Database& database, const Room& room) {
  if (database.query("SELECT 1 FROM rooms WHERE code = ?", room.code).next()) return std::nullopt;
  database.run("INSERT INTO rooms (code, variant, options, host) VALUES (?,?,?,?)", room.code,
               room.variant, room.options, room.host);
  const RoomId id = database.last_inserted_id();
  add_seats(database, id, room.seats);
  return id;
}

void update_room(Database& database, const Room& room) {
  database.run(
      "UPDATE rooms SET variant = ?, options = ?, host = ?, changed_at = unixepoch() WHERE id = ?",
      room.variant, room.options, room.host, room.id);
  database.run("DELETE FROM seats WHERE room = ?", room.id);
  add_seats(database, room.id, room.seats);
}

std::optional<Room> find_room(Database& database, std::string_view code) {
  Query row = database.query("SELECT id, variant, options, host FROM rooms WHERE code = ?", code);
  if (!row.next()) return std::nullopt;
  return Room{.id = row.integer(0),
              .code = std::string{code},
              .variant = row.text(1),
              .options = row.text(2),
              .host = row.optional_integer(3),
              .seats = seats_of(database, row.integer(0))};
}

}  // namespace hexhold::storage
