#pragma once

// Stored games as review reads them, and the uploads and analyses that it adds.

#include <optional>
#include <string>
#include <vector>

#include "storage/tables/games.hpp"

namespace hexhold::storage {

struct ArchivedGame {
  Room room;
  std::int64_t started_at = 0;
  std::optional<std::int64_t> finished_at;  ///< An upload has one, wherever its record stops.
  std::optional<Seed> seed;                 ///< An upload may have none.
  std::optional<int> inherited_moves;       ///< Moves taken over from another game, with its luck.
  bool uploaded = false;
  std::string last_view;  ///< Once it is finished.
};

/// Nothing if the room's game has not started.
std::optional<ArchivedGame> find_archived_game(Database& database, Room room);

/// A game's first view and all its moves, with every secret in them.
struct GameLog {
  std::string first_view;
  std::vector<LoggedMove> moves;
};
GameLog read_game_log(Database& database, RoomId room);

struct Upload {
  PlayerId uploader = 0;
  std::optional<Seed> seed;
  std::optional<int> seed_from;
  std::string board, first_view, last_view;
  std::vector<LoggedMove> moves;
};

/// Stores it as the game of a new room, and lists it in the uploader's history.
void add_upload(Database& database, RoomId room, const Upload& upload);

bool is_upload(Database& database, RoomId room);

/// `method` is the version of the estimate. An analysis that another version made is not found.
std::optional<std::string> find_analysis(Database& database, RoomId room, int method);
void put_analysis(Database& database, RoomId room, int method, const std::string& analysis);

}  // namespace hexhold::storage
