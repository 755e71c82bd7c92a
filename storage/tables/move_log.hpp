#pragma once

// A game's moves. The newest are rows of `recent_moves`, which are cheap to add and to take back.
// Older moves are compressed in batches, which the database calls `chapters`.

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "storage/tables/rooms.hpp"

namespace hexhold::storage {

/// The parts of a move that are kept permanently. Its text is opaque to storage.
struct LoggedMove {
  int number = 0;  ///< Its place in the record, from 1. The column is called `seq`.
  int seat = 0;
  std::optional<std::string> id;  ///< The mover's own; a bot gives none.
  int undos_before = 0;           ///< How many undos the game had had before it.
  std::string move;
  std::string events;
  std::string view_change;

  bool operator==(const LoggedMove&) const = default;
};

/// The moves from `first_number` on. Throws if the log has a gap or cannot be unpacked.
std::vector<LoggedMove> read_moves(Database& database, RoomId room, int first_number = 1);

/// Packs the recent moves into a chapter, and deletes their state changes.
void close_chapter(Database& database, RoomId room);

/// Stores moves that follow the last chapter, in a game that has no recent ones.
void add_chapters(Database& database, RoomId room, std::span<const LoggedMove> moves);

}  // namespace hexhold::storage
