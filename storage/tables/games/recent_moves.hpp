#pragma once

// The moves of running games that are not yet in a chapter.
//
// All games append to one table that has no index, so the moves of one commit share a page. A game
// finds its rows by links: its standing names the newest, and each names the one before. Rows that
// are no longer needed are left for a sweep, which deletes neighbours together.

#include <optional>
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

struct RecentMove : LoggedMove {
  /// What the move changed of the state, or nothing if a snapshot was taken after it.
  std::string state_change;
  bool can_undo = false;  ///< If false, no earlier move can be undone either.
};

/// Whom a game waits for and who is still in it, stored so that listing games need not load them.
struct SeatStatus {
  SeatBits waiting;
  SeatBits playing;
};

[[noreturn]] void report_damaged_game();

/// Throws unless the move is the game's next.
void push_recent_move(Database& database, RoomId room, const RecentMove& move,
                      const SeatStatus& after);

/// Deletes the game's last move, and returns it. Throws unless it has this number and can be
/// undone.
RecentMove pop_recent_move(Database& database, RoomId room, int number, const SeatStatus& after);

/// From `first_number` to the game's last move. Throws if one is missing.
std::vector<RecentMove> read_recent_moves(Database& database, RoomId room, int first_number = 1);

/// Notes that the game's `count` recent moves are now in chapters, and does that much sweeping.
void release_recent_moves(Database& database, RoomId room, int count);

/// Deletes every row that no game needs. It reads the whole table.
void sweep_all_recent_moves(Database& database);

}  // namespace hexhold::storage
