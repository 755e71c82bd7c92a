#include "storage/tables/games/schedules.hpp"

namespace hexhold::storage {

namespace {

void add_schedule(Database& database, RoomId room, const Schedule& schedule) {
  database.run("INSERT INTO daily_games (room, wake_at, offered) VALUES (?,?,?)", room,
               schedule.wake_at, as_integer(schedule.offered));
  for (const Deadline& deadline : schedule.deadlines)
    database.run(
        "INSERT INTO deadlines (room, seat, since_move, given_ms, due_at, left_ms, spare_ms)"
        " VALUES (?,?,?,?,?,?,?)",
        room, deadline.seat, deadline.since_move, deadline.given_ms, deadline.due_at,
        deadline.left_ms, deadline.spare_ms);
}

}  // namespace

std::optional<Schedule> find_schedule(Database& database, RoomId room) {
  Query game = database.query("SELECT wake_at, offered FROM daily_games WHERE room = ?", room);
  if (!game.next()) return std::nullopt;
  Schedule schedule{.wake_at = game.optional_integer(0),
                    .offered = SeatBits{static_cast<std::uint64_t>(game.integer(1))}};

  Query row = database.query(
      "SELECT seat, since_move, given_ms, due_at, left_ms, spare_ms FROM deadlines WHERE room = ?"
      " ORDER BY seat",
      room);
  while (row.next())
    schedule.deadlines.push_back({.seat = static_cast<int>(row.integer(0)),
                                  .since_move = static_cast<int>(row.integer(1)),
                                  .given_ms = row.integer(2),
                                  .due_at = row.optional_integer(3),
                                  .left_ms = row.integer(4),
                                  .spare_ms = row.integer(5)});
  return schedule;
}

void put_schedule(Database& database, RoomId room, const std::optional<Schedule>& schedule) {
  database.run("DELETE FROM daily_games WHERE room = ?", room);
  if (schedule) add_schedule(database, room, *schedule);
  database.run(
      "DELETE FROM warned_deadlines WHERE room = ?1 AND (seat, since_move, given_ms) NOT IN"
      " (SELECT seat, since_move, given_ms FROM deadlines WHERE room = ?1)",
      room);
}

DueRooms find_due_rooms(Database& database, std::int64_t uptime, std::int64_t most) {
  DueRooms due;
  Query row = database.query(
      "SELECT code FROM daily_games JOIN rooms ON id = room WHERE wake_at <= ?"
      " ORDER BY wake_at LIMIT ?",
      uptime, most);
  while (row.next()) due.codes.push_back(row.text(0));

  Query next = database.query("SELECT min(wake_at) FROM daily_games WHERE wake_at > ?", uptime);
  if (next.next()) due.next_at = next.optional_integer(0);
  return due;
}

void resume_uptime(Database& database) {
  database.run("UPDATE uptime SET unix_seconds = unixepoch()");
}

std::int64_t stored_uptime(Database& database) {
  Query row = database.query("SELECT ms FROM uptime");
  if (!row.next()) throw Error{"The database has lost its clock. Restore a backup."};
  return row.integer(0);
}

void put_uptime(Database& database, std::int64_t uptime) {
  database.run(
      "UPDATE uptime SET ms = ?1, unix_seconds = unixepoch()"
      " WHERE ms < ?1 AND EXISTS (SELECT 1 FROM daily_games WHERE wake_at IS NOT NULL)",
      uptime);
}

}  // namespace hexhold::storage
