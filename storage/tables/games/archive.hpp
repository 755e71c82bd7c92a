#pragma once

// Stored games as review reads them, and the uploads and analyses that it adds.

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "storage/tables/games/games.hpp"

namespace hexhold::storage {

struct ArchivedGame {
  Room room;
  std::int64_t started_at = 0;
  std::optional<std::int64_t> finished_at;  ///< An upload has one, wherever its record stops.
  std::optional<Seed> seed;                 ///< An upload may have none.
  std::optional<int> inherited_moves;       ///< Moves taken over from another game, with its luck.
  bool uploaded = false;
  int moves = 0;
  std::string last_view;  ///< Once it is finished.
};

/// Nothing if the room's game has not started.
std::optional<ArchivedGame> find_archived_game(Database& database, Room room);

/// A game's first view and all its moves, with every secret in them.
struct GameLog {
  std::string first_view;
  std::vector<LoggedMove> moves;
  MoveTimes times;
};

/// The same as it is stored. Unpacking is slow, and needs no database.
struct PackedGameLog {
  std::string first_view;
  PackedMoves moves;
  MoveTimes times;

  GameLog unpack() const { return {first_view, moves.unpack(), times}; }
};
PackedGameLog read_game_log(Database& database, RoomId room);

/// The board from which a game was started.
std::string read_board(Database& database, RoomId room);

using Digest = std::array<unsigned char, 32>;

struct Upload {
  Digest digest{};  ///< Two uploads of the same record have the same.
  std::optional<Seed> seed;
  std::optional<int> seed_from;
  std::string board, first_view, last_view;
  std::vector<Chapter> chapters;
  std::size_t map_bytes = 0;  ///< Of the map that came with the record, which its room keeps.

  /// The bytes that count against the quotas.
  std::size_t size() const;
};

/// Stores it as the game of a new room, and lists it in the uploader's history.
void add_upload(Database& database, RoomId room, PlayerId uploader, const Upload& upload);

/// The code under which this player has uploaded the same record before.
std::optional<std::string> find_upload(Database& database, PlayerId uploader, const Digest& digest);

bool is_upload(Database& database, RoomId room);
std::optional<PlayerId> uploader_of(Database& database, RoomId room);

struct UploadedBytes {
  std::size_t own = 0, all = 0;
};
/// The size of this player's uploads, and of everyone's.
UploadedBytes uploaded_bytes(Database& database, PlayerId player);

/// `method` is the version of the estimate. An analysis that another version made is not found.
std::optional<std::string> find_analysis(Database& database, RoomId room, int method);
/// Stores nothing if the game has been deleted.
void put_analysis(Database& database, RoomId room, int method, const std::string& analysis);

}  // namespace hexhold::storage
