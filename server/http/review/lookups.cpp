#include "server/http/review/lookups.hpp"

#include <utility>

#include "server/identity/secrets.hpp"
#include "server/refusal.hpp"

namespace hexhold::server {

std::optional<storage::Player> find_requester(storage::Database& database,
                                              const HttpRequest& request) {
  return storage::find_player(database, hash_token(request.bearer_token()));
}

storage::Player require_requester(storage::Database& database, const HttpRequest& request) {
  if (auto player = find_requester(database, request)) return std::move(*player);
  throw RefusalError{"unauthorized", phrases.unknown_player};
}

storage::ArchivedGame require_started_game(storage::Database& database, const std::string& code) {
  auto room = storage::find_room(database, code);
  if (!room) throw no_such_room();
  if (auto game = storage::find_archived_game(database, std::move(*room))) return std::move(*game);
  throw RefusalError{"not_started", phrases.not_started};
}

storage::ArchivedGame require_finished_game(storage::Database& database, const std::string& code) {
  storage::ArchivedGame game = require_started_game(database, code);
  if (!game.finished_at) throw RefusalError{"not_over", phrases.opens_when_over};
  return game;
}

StoredRecord require_record(storage::Database& database, const std::string& code) {
  return StoredRecord{database, require_finished_game(database, code)};
}

protocol::Record require_playable(const StoredRecord& stored) {
  if (auto record = stored.playable()) return std::move(*record);
  throw RefusalError{"rules_changed", phrases.rules_changed};
}

}  // namespace hexhold::server
