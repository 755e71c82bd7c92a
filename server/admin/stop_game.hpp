#pragma once

// Ending a game in the database, whether or not its room is in memory.

#include <optional>
#include <string>

#include "server/async/continuation.hpp"
#include "server/rooms/registry.hpp"
#include "storage/tables/players/removal.hpp"

namespace hexhold::server {

/// Deletes a lobby, or ends a running game as abandoned, which leaves it in its players' history.
/// Nothing if there is no such room.
std::optional<storage::AffectedRooms> close_room(storage::Database& database,
                                                 const std::string& code);

/// Ends the games in which no person is still playing. A room that is in memory does that itself,
/// so this finds only those that a crash, an erasure or an older hexhold has left behind.
Continuation<Done> end_deserted_games(const RoomRegistry& rooms);

}  // namespace hexhold::server
