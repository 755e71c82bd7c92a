#pragma once

// Who may see and change a league. A league that the requester is not in is refused just as one
// that does not exist.

#include <string_view>

#include "server/net/http.hpp"
#include "storage/tables/leagues/leagues.hpp"

namespace hexhold::server {

struct Membership {
  storage::League league;
  storage::PlayerId player = 0;

  bool is_founder() const { return league.founder == player; }
};

/// `id` is the league's, as it stands in the path. Both throw RefusalError.
Membership require_league_member(storage::Database& database, const HttpRequest& request,
                                 std::string_view id);
storage::League require_league_founder(storage::Database& database, const HttpRequest& request,
                                       std::string_view id);

}  // namespace hexhold::server
