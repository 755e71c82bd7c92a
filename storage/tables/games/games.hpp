#pragma once

// A room's game, from its opening to its end. All text here is opaque to storage.

#include <climits>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "storage/database/sqlite.hpp"
#include "storage/tables/games/move_log.hpp"
#include "storage/tables/rooms.hpp"

namespace hexhold::storage {

struct NewGame {
  Seed seed{};
  std::string board;
  std::string first_view;
  std::string snapshot;
  SeatStatus seat_status;
  int revision = 1;  ///< Of the rules. The room keeps it from now on.
};

struct Outcome {
  std::vector<int> winners;
  std::string reason;
  std::string last_view;
};

/// A move, with the state that is needed to resume the game after it.
struct Move : RecentMove {
  /// The whole state after the move. The last move has it, and one that can be undone never does.
  std::optional<std::string> snapshot;
  std::optional<Outcome> outcome;  ///< If the move ended the game.
  SeatStatus seat_status;
  bool timed_out = false;          ///< The turn timer made it. Such a move cannot be undone.
  std::optional<std::int64_t> at;  ///< Unix seconds, in a daily game.
};

/// In a branch, the board, the first view and the earlier moves are its source's, and the snapshot
/// is of the position after them.
void add_game(Database& database, RoomId room, const NewGame& new_game);

/// Refuses a move that is not the next one. A snapshot replaces the state changes before it.
void add_move(Database& database, RoomId room, const Move& move);

/// The numbers of the moves from `first` to `last` that the turn timer made.
std::set<int> timed_out_moves(Database& database, RoomId room, int first, int last);

/// Unix seconds, by the move's number. Only the moves of a daily game have a time.
using MoveTimes = std::map<int, std::int64_t>;
MoveTimes move_times(Database& database, RoomId room, int first = 1, int last = INT_MAX);

struct Undo {
  int number = 0;  ///< That of the move which is taken back.
  int seat = 0;
  std::optional<std::string> id;
  SeatStatus seat_status;
};

/// Deletes the last move, if it can be undone. Its id stays used, and so does the undo's.
void undo_move(Database& database, RoomId room, const Undo& undo);

struct MoveId {
  int seat = 0;
  std::string id;

  bool operator==(const MoveId&) const = default;
};

/// What is needed to resume a game.
struct SavedGame {
  Seed seed{};
  int moves = 0;  ///< How many the record has.
  std::string snapshot;
  std::vector<std::string> state_changes;
  std::vector<MoveId> move_ids;
  int undos = 0;
  std::vector<int> undoers;  ///< The seats of the last moves, as far back as they can be undone.
};

/// Nothing if the room's game has not started. Throws if its log has a gap.
std::optional<SavedGame> find_game(Database& database, RoomId room);

}  // namespace hexhold::storage
