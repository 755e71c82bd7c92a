#include "server/http/api/route.hpp"

#include <nlohmann/json.hpp>

#include "server/identity/secrets.hpp"

namespace hexhold::server {

std::optional<storage::Player> find_requester(storage::Database& database,
                                              const HttpRequest& request) {
  return storage::find_player(database, hash_token(request.bearer_token()));
}

storage::Player require_requester(storage::Database& database, const HttpRequest& request) {
  if (auto player = find_requester(database, request)) return std::move(*player);
  throw RefusalError{"unauthorized", phrases.unknown_player};
}

storage::Room require_room(storage::Database& database, const std::string& code) {
  if (auto room = storage::find_room(database, code)) return std::move(*room);
  throw no_such_room();
}

void read_body_into(const Shape& shape, const HttpRequest& request, void* value) {
  or_bad_request(
      [&] { protocol::Reader{{}}.read_into(shape, protocol::parse(request.body), value, "body"); });
}

}  // namespace hexhold::server
