#pragma once

// Each player's past games and results. Every filter has its own list of games and running totals
// (a row of `shelves`), so reading a page costs the same however many games are stored.

#include <optional>
#include <string>
#include <vector>

#include "storage/tables/rooms.hpp"

namespace hexhold::storage {

/// Lists a game that is over for all who had a seat in it, or else for its uploader. It counts in
/// the results of those who had one at the end, if it was played here from its first move, and not
/// stopped by a vote or by the admin.
void add_to_history(Database& database, RoomId room);
void remove_from_history(Database& database, RoomId room);

/// Lists the games of both players afresh as those of `into`, for them and for their friends. Call
/// it once the seats and uploads have moved.
void merge_histories(Database& database, PlayerId from, PlayerId into);

struct HistoryFilter {
  PlayerId player = 0;
  PlayerId with = 0;    ///< 0 for anyone
  std::string variant;  ///< empty for any
};

struct HistoryEntry {
  std::int64_t place = 0;
  std::string code;
};

/// The games whose `place` in the list is below `before`, newest first.
std::vector<HistoryEntry> read_history(Database& database, const HistoryFilter& filter,
                                       std::int64_t before, int limit);

struct Results {
  HistoryFilter filter;
  std::string friend_name;
  int played = 0, won = 0, they_won = 0;
};

/// The results in each variant and against each friend, the most played first.
std::vector<Results> results_of(Database& database, PlayerId player);

}  // namespace hexhold::storage
