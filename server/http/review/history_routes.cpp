#include "server/http/review/history_routes.hpp"

#include <spdlog/spdlog.h>

#include <utility>

#include "server/review/playback.hpp"
#include "server/review/replay.hpp"
#include "server/review/upload.hpp"
#include "server/rooms/lobby/new_room.hpp"
#include "storage/tables/history.hpp"

namespace hexhold::server {

using storage::Database;

namespace {

constexpr int games_on_a_page = 12;

protocol::HistoryPage read_page(Database& database, const HttpRequest& request) {
  const storage::HistoryFilter filter{
      .player = require_asker(database, request).id,
      .with = find_number(request, "with", 1, INT64_MAX).value_or(0),
      .variant = request.parameter("game").value_or("")};
  const std::int64_t before = find_number(request, "before", 1, INT64_MAX).value_or(INT64_MAX);

  auto found = storage::read_history(database, filter, before, games_on_a_page + 1);
  protocol::HistoryPage page;
  if (found.size() > games_on_a_page) {
    found.pop_back();
    page.next = found.back().place;
  }
  for (const storage::HistoryEntry& shelved : found) {
    try {
      const storage::ArchivedGame game = require_finished_game(database, shelved.code);
      page.games.push_back({heading_of(game, filter.player), {game.last_view}});
    } catch (const std::runtime_error& fault) {
      spdlog::error("A game is left out of a history: {}", fault.what());
    }
  }
  return page;
}

UploadedGame read_upload(std::string_view file, storage::PlayerId uploader, int most_moves) {
  try {
    return prepare_upload(file, uploader, most_moves);
  } catch (const protocol::BadInput& error) {
    throw HttpRefusal{Status::bad_request, error.what()};
  } catch (const Impossible& error) {
    throw HttpRefusal{Status::bad_request, error.what()};
  }
}

}  // namespace

Leg get_history(const Asked& request) {
  return OnReader{
      [request](Database& database) { return answer(*request, read_page(database, *request)); }};
}

Leg get_results(const Asked& request) {
  return OnReader{[request](Database& database) {
    protocol::Results results;
    for (const auto& [filter, name, played, won, they_won] :
         storage::results_of(database, require_asker(database, *request).id)) {
      if (filter.with != 0)
        results.friends.push_back({filter.with, name, played, won, they_won});
      else if (played > 0)
        results.games.push_back({filter.variant, played, won});
    }
    return answer(*request, results);
  }};
}

Leg post_upload(const Asked& request, int most_moves) {
  return OnReader{[request, most_moves](Database& reader) {
    return OnWorker{[request, most_moves, uploader = require_asker(reader, *request).id] {
      return OnWriter{
          [request, game = read_upload(request->body, uploader, most_moves)](Database& writer) {
            const std::string code = add_new_room(writer, game.room);
            storage::add_upload(writer, storage::find_room(writer, code).value().id, game.upload);
            return answer(*request, protocol::Created{code});
          }};
    }};
  }};
}

}  // namespace hexhold::server
