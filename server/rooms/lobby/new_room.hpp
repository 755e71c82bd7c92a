#pragma once

#include <string>

#include "storage/tables/rooms.hpp"

namespace hexhold::server {

/// Stores a room with a seed and a code of its own, and gives the code.
std::string add_new_room(storage::Database& database, storage::Room room);

/// A lobby with the people, bots, options and settings of a room that has played.
storage::Room rematch_of(const storage::Room& played, storage::PlayerId host);

}  // namespace hexhold::server
