#pragma once

// A room's game: its opening and its log of moves. All text here is opaque to storage.

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "storage/rooms.hpp"
#include "storage/sqlite.hpp"

namespace hexhold::storage {

using Seed = std::array<unsigned char, 32>;

struct Opening {
  Seed seed{};
  std::string board;
  std::string first_view;
  std::string snapshot;
};

struct Outcome {
  std::vector<int> winners;
  std::string reason;
};

struct Move {
  int seq = 0;  ///< From 1.
  int seat = 0;
  std::optional<std::string> id;  ///< The mover's own; a bot gives none.
  std::string move;
  std::string events;
  std::string view_change;
  /// The whole state after the move if `is_snapshot`, else only what the move changed.
  std::string state;
  bool is_snapshot = false;
  std::optional<Outcome> outcome;  ///< If the move ended the game.
};

void add_game(Database& database, RoomId room, const Opening& opening);

/// Refuses a move that is not the next one. A snapshot replaces the state changes before it.
void add_move(Database& database, RoomId room, const Move& move);

struct MoveId {
  int seat = 0;
  std::string id;

  bool operator==(const MoveId&) const = default;
};

/// What it takes to go on with a game.
struct SavedGame {
  Seed seed{};
  int seq = 0;
  std::string snapshot;
  std::vector<std::string> state_changes;
  std::vector<MoveId> move_ids;
};

/// Nothing if the room's game has not started. Throws if its log has a gap.
std::optional<SavedGame> find_game(Database& database, RoomId room);

/// The events of the moves from `first_seq` on, one text for each move.
std::vector<std::string> events_since(Database& database, RoomId room, int first_seq);

struct FinishedGame {
  std::string board;
  std::vector<std::string> moves;
};

/// Nothing until the game is over, so that no caller can give a running game's secrets away.
std::optional<FinishedGame> find_finished_game(Database& database, RoomId room);

}  // namespace hexhold::storage
