#pragma once

// What the review routes share. All of it may run on any thread, and refuses with `HttpRefusal`.

#include <memory>
#include <optional>

#include "protocol/record/record.hpp"
#include "protocol/wire/review.hpp"
#include "server/async/dispatcher.hpp"
#include "server/review/stored_record.hpp"
#include "storage/tables/archive.hpp"

namespace hexhold::server {

using Asked = std::shared_ptr<const HttpRequest>;

/// The player whose token the request bears, if any.
std::optional<storage::Player> find_asker(storage::Database& database, const HttpRequest& request);
storage::Player require_asker(storage::Database& database, const HttpRequest& request);

/// A parameter that is a whole number from `min` to `max`, if it is there.
std::optional<std::int64_t> find_number(const HttpRequest& request, std::string_view name,
                                        std::int64_t min, std::int64_t max);
std::int64_t require_number(const HttpRequest& request, std::string_view name, std::int64_t min,
                            std::int64_t max);

storage::ArchivedGame require_game(storage::Database& database, const std::string& code);
/// Every route but the replay starts here, so that none can give a running game's secrets away.
storage::ArchivedGame require_finished_game(storage::Database& database, const std::string& code);
protocol::Record require_playable(const StoredRecord& stored);

/// Hands a finished game's record to `use`, on a worker.
Leg with_record(const std::string& code, std::function<Leg(const StoredRecord&)> use);

/// Gzipped for a client that takes it.
HttpResponse text_response(const HttpRequest& request, std::string_view type, std::string text);
HttpResponse json_response(const HttpRequest& request, std::string json);
HttpResponse answer(const HttpRequest& request, const protocol::ReviewAnswer& value);

}  // namespace hexhold::server
