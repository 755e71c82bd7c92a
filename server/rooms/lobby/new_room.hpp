#pragma once

#include <string>

#include "storage/tables/rooms.hpp"

namespace hexhold::server {

/// Stores a room with a new seed and a new code, and returns the code.
std::string add_new_room(storage::Database& database, storage::Room room);

/// A lobby with the people, bots, options, map, settings and name of a room that has played.
storage::Room rematch_of(const storage::Room& played, storage::PlayerId host);

}  // namespace hexhold::server
