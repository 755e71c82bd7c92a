#pragma once

// The deadlines of daily games. Their times are uptimes: the milliseconds for which a server has
// run on this database.

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "storage/tables/rooms.hpp"

namespace hexhold::storage {

/// The time of one person for whom a daily game waits.
struct Deadline {
  int seat = 0;
  int since_move = 0;  ///< How many moves had been made when the time was given.
  std::int64_t given_ms = 0;
  std::optional<std::int64_t> due_at;  ///< Nothing while the time stands still.
  std::int64_t left_ms = 0;            ///< Only while it stands still.
  std::int64_t spare_ms = 0;           ///< What may yet be added at the last minute.

  bool operator==(const Deadline&) const = default;
};

/// What a running daily game waits for, stored so that its room need not stay in memory.
struct Schedule {
  std::optional<std::int64_t> wake_at;  ///< When the room next has work. 0 if it has some now.
  SeatBits offered;                     ///< The people who have an offer to answer or confirm.
  std::vector<Deadline> deadlines;      ///< In the order of their seats.

  bool operator==(const Schedule&) const = default;
};

/// Nothing unless the room has a running daily game.
std::optional<Schedule> find_schedule(Database& database, RoomId room);
/// Replaces the room's schedule, or deletes it. Storing one throws if the game is over.
void put_schedule(Database& database, RoomId room, const std::optional<Schedule>& schedule);

struct DueRooms {
  std::vector<std::string> codes;       ///< The longest overdue first.
  std::optional<std::int64_t> next_at;  ///< When the next of the others falls due.
};
DueRooms find_due_rooms(Database& database, std::int64_t uptime, std::int64_t most);

std::int64_t stored_uptime(Database& database);
/// Notes that a starting server goes on counting from the stored uptime now.
void resume_uptime(Database& database);
/// Never sets the stored uptime back, and writes nothing unless a game has time running.
void put_uptime(Database& database, std::int64_t uptime);

}  // namespace hexhold::storage
