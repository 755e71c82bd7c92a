#pragma once

// What the review routes look up. Each `require` throws RefusalError if it finds nothing.

#include <optional>
#include <string>

#include "protocol/record/record.hpp"
#include "server/net/http.hpp"
#include "server/review/stored_record.hpp"
#include "storage/tables/archive.hpp"

namespace hexhold::server {

/// The player whose token is in the request's `Authorization` header, if any.
std::optional<storage::Player> find_requester(storage::Database& database,
                                              const HttpRequest& request);
storage::Player require_requester(storage::Database& database, const HttpRequest& request);

storage::ArchivedGame require_started_game(storage::Database& database, const std::string& code);
/// Every route but the replay starts here, so that none can give a running game's secrets away.
storage::ArchivedGame require_finished_game(storage::Database& database, const std::string& code);
StoredRecord require_record(storage::Database& database, const std::string& code);

/// The record, if today's rules can still play it. This plays it through, so it needs a worker.
protocol::Record require_playable(const StoredRecord& stored);

}  // namespace hexhold::server
