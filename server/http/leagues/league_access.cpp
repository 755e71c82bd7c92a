#include "server/http/leagues/league_access.hpp"

#include <utility>

#include "protocol/wire/phrases/league_phrases.hpp"
#include "server/http/api/route.hpp"
#include "server/http/parameters.hpp"

namespace hexhold::server {

Membership require_league_member(storage::Database& database, const HttpRequest& request,
                                 std::string_view id) {
  const storage::PlayerId player = require_requester(database, request).id;
  auto league = storage::find_league(database, id_in_path(id), player);
  if (!league) throw RefusalError{"not_found", protocol::league_phrases.no_such_league};
  return {.league = std::move(*league), .player = player};
}

storage::League require_league_founder(storage::Database& database, const HttpRequest& request,
                                       std::string_view id) {
  Membership membership = require_league_member(database, request, id);
  if (!membership.is_founder())
    throw RefusalError{"not_founder", protocol::league_phrases.founder_only};
  return std::move(membership.league);
}

}  // namespace hexhold::server
