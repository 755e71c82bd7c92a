#pragma once

// Each player's past games and results. Reading them costs the same however many there are.

#include <optional>
#include <string>
#include <vector>

#include "storage/rooms.hpp"

namespace hexhold::storage {

/// Lists a game that is over for its players, or else for its uploader. It counts in their results
/// if it was played here from its first move, and not abandoned.
void add_to_history(Database& database, RoomId room);
void remove_from_history(Database& database, RoomId room);

struct Shelf {
  PlayerId player = 0;
  PlayerId with = 0;    ///< 0 for anyone
  std::string variant;  ///< empty for any
};

struct ShelvedGame {
  std::int64_t place = 0;
  std::string code;
};

/// Newest first.
std::vector<ShelvedGame> games_on(Database& database, const Shelf& shelf, std::int64_t before,
                                  int limit);

struct Tally {
  Shelf shelf;
  std::string friend_name;
  int played = 0, won = 0, they_won = 0;
};

/// One for each variant and one for each friend, the most played first.
std::vector<Tally> tallies_of(Database& database, PlayerId player);

}  // namespace hexhold::storage
