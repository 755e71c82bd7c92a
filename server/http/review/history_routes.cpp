#include "server/http/review/history_routes.hpp"

#include <spdlog/spdlog.h>

#include <utility>

#include "server/http/parameters.hpp"
#include "server/http/review/lookups.hpp"
#include "server/review/replay.hpp"
#include "storage/tables/games/history.hpp"

namespace hexhold::server {

using storage::Database;

namespace {

constexpr int games_per_page = 12;

protocol::HistoryPage read_page(Database& database, const HttpRequest& request) {
  const storage::HistoryFilter filter{
      .player = require_requester(database, request).id,
      .with = find_number(request, "with", 1, INT64_MAX).value_or(0),
      .variant = request.parameter("game").value_or("")};
  const std::int64_t before = find_number(request, "before", 1, INT64_MAX).value_or(INT64_MAX);

  auto found = storage::read_history(database, filter, before, games_per_page + 1);
  protocol::HistoryPage page;
  if (found.size() > games_per_page) {
    found.pop_back();
    page.next = found.back().place;
  }
  for (const storage::HistoryEntry& entry : found) {
    try {
      const storage::ArchivedGame game = require_finished_game(database, entry.code);
      page.games.push_back({heading_of(game, filter.player), {game.last_view}});
    } catch (const std::runtime_error& fault) {
      spdlog::error("A game is left out of a history: {}", fault.what());
    }
  }
  return page;
}

}  // namespace

Continuation<HttpResponse> get_history(const SharedRequest& request) {
  return OnReader{[request](Database& database) {
    return json_response(*request, read_page(database, *request));
  }};
}

Continuation<HttpResponse> get_results(const SharedRequest& request) {
  return OnReader{[request](Database& database) {
    protocol::Results results;
    for (const auto& [filter, name, played, won, they_won] :
         storage::results_of(database, require_requester(database, *request).id)) {
      if (filter.with != 0)
        results.friends.push_back({filter.with, name, played, won, they_won});
      else if (played > 0)
        results.games.push_back({filter.variant, played, won});
    }
    return json_response(*request, results);
  }};
}

}  // namespace hexhold::server
