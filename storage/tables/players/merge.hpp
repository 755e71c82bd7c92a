#pragma once

// Making one player out of two.

#include <cstdint>
#include <optional>
#include <string>

#include "storage/tables/players/removal.hpp"

namespace hexhold::storage {

/// What helps a person to tell two players apart.
struct PlayerFacts {
  std::int64_t created_at = 0;
  std::int64_t past_games = 0, open_games = 0;
};

PlayerFacts facts_of(Database& database, PlayerId player);

/// The code of a running game in which both have a seat. They cannot be merged while there is one.
std::optional<std::string> find_shared_running_game(Database& database, PlayerId one,
                                                    PlayerId other);

/// Gives all that `from` has to `into`, and deletes `from`. Ids are never used again, so a room's
/// write that was decided before the merge and still names `from` fails on its foreign key.
AffectedRooms merge_players(Database& database, PlayerId from, PlayerId into);

}  // namespace hexhold::storage
