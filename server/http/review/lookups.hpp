#pragma once

// What the review routes look up. Each `require` throws RefusalError if it finds nothing.

#include <string>

#include "server/http/api/route.hpp"
#include "storage/tables/games/archive.hpp"

namespace hexhold::server {

storage::ArchivedGame require_started_game(storage::Database& database, const std::string& code);
/// Every route but the replay starts here, so that none can give a running game's secrets away.
storage::ArchivedGame require_finished_game(storage::Database& database, const std::string& code);

}  // namespace hexhold::server
