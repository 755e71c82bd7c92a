#include "server/http/review/review_routes.hpp"

#include "server/http/review/game_routes.hpp"
#include "server/http/review/history_routes.hpp"
#include "server/http/review/retry_routes.hpp"
#include "server/http/review/upload_routes.hpp"

namespace hexhold::server {

ReviewRoutes::ReviewRoutes(Services& services, RoomRegistry& rooms)
    : context_{.services = services, .rooms = rooms}, analyses_{services, context_.playable} {}

ApiRoutes ReviewRoutes::routes() {
  const auto for_game = [this](auto serve) {
    return [this, serve](const ApiCall& call) { return serve(context_, call.request, call.code); };
  };
  return {
      {"GET", "/api/history", [](const ApiCall& call) { return get_history(call.request); }},
      {"GET", "/api/results", [](const ApiCall& call) { return get_results(call.request); }},
      {"POST", "/api/uploads",
       [this](const ApiCall& call) { return post_upload(context_, call.request); }},
      {"DELETE", "/api/uploads/CODE", for_game(delete_upload)},
      {"GET", "/api/games/CODE/heading",
       [](const ApiCall& call) { return get_heading(call.request, call.code); }},
      {"GET", "/api/games/CODE/replay", for_game(get_replay)},
      {"GET", "/api/games/CODE/statistics", for_game(get_statistics)},
      {"GET", "/api/games/CODE/statistics.csv", for_game(get_statistics_csv)},
      {"GET", "/api/games/CODE/analysis",
       [this](const ApiCall& call) { return analyses_.get(call.request, call.code); }},
      {"GET", "/api/games/CODE/advice", for_game(get_advice)},
      {"GET", "/api/games/CODE/retry", for_game(get_retry)},
      {"POST", "/api/games/CODE/retry", for_game(post_retry)},
      {"GET", "/api/games/CODE/record", for_game(get_record)},
      {"POST", "/api/games/CODE/branch", for_game(post_branch)},
  };
}

}  // namespace hexhold::server
