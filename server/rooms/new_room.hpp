#pragma once

#include <string>

#include "server/limits.hpp"
#include "storage/rooms.hpp"

namespace hexhold::server {

/// Counts a new room against an address. Throws `Refused` if it has opened too many.
void count_new_room(Limits& limits, const std::string& address);

/// Stores a room with a seed and a code of its own, and gives the code.
std::string add_new_room(storage::Database& database, storage::Room room);

/// A lobby with the people, bots, options and settings of a room that has played.
storage::Room rematch_of(const storage::Room& played, storage::PlayerId host);

}  // namespace hexhold::server
