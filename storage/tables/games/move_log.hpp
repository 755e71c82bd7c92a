#pragma once

// A game's moves. The newest are cheap to add and to take back: see recent_moves.hpp. Older moves
// are compressed in batches, which the database calls `chapters`.

#include <climits>
#include <span>
#include <vector>

#include "storage/tables/games/recent_moves.hpp"

namespace hexhold::storage {

/// Chapters are kept short, because reading one move unpacks its whole chapter.
inline constexpr std::size_t most_moves_a_chapter = 256;

struct Chapter {
  int first_number = 0, last_number = 0;
  std::int64_t unpacked_size = 0;
  std::vector<unsigned char> packed;
};

/// Takes at least one move, and throws if their numbers have a gap.
Chapter pack_chapter(std::span<const LoggedMove> moves);

/// A run of a game's moves as they are stored. Reading them is quick, and the slow part, `unpack`,
/// needs no database, so it can be left to another thread.
class PackedMoves {
 public:
  PackedMoves(Database& database, RoomId room, int first_number = 1, int last_number = INT_MAX);

  /// Throws if the log has a gap or cannot be unpacked.
  std::vector<LoggedMove> unpack() const;

 private:
  int first_number_, last_number_;
  int inherited_ = 0;  ///< How many of the game's moves were copied from another.
  std::vector<Chapter> chapters_;
  std::vector<RecentMove> recent_;
};

/// Reads and unpacks the moves from `first_number` to `last_number`, as far as there are any.
std::vector<LoggedMove> read_moves(Database& database, RoomId room, int first_number = 1,
                                   int last_number = INT_MAX);

int count_moves(Database& database, RoomId room);

/// Packs the recent moves into a chapter, without their state changes.
void close_chapter(Database& database, RoomId room);

/// These store moves that follow the last chapter, in a game that has no recent ones.
void add_chapter(Database& database, RoomId room, const Chapter& chapter);
void add_chapters(Database& database, RoomId room, std::span<const LoggedMove> moves);

/// Gives a branch the first moves of its source. Whole chapters are copied unread, because other
/// rooms' moves wait meanwhile. The copies are read back with no ids and no undos.
void copy_moves(Database& database, RoomId source, RoomId branch, int count);

}  // namespace hexhold::storage
