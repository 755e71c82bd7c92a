#include "server/admin/reports.hpp"

#include <utility>

#include "rules/catalog.hpp"
#include "server/admin/metrics.hpp"
#include "server/http/parameters.hpp"
#include "server/identity/unicode.hpp"
#include "server/rooms/room_message.hpp"
#include "server/rooms/stored_values.hpp"
#include "server/version.hpp"
#include "storage/files/backup.hpp"
#include "storage/tables/overview.hpp"

namespace hexhold::server {

using storage::Database;

namespace {

constexpr int rows_per_page = 25;

/// It asks for one row too many, to learn whether there is another page.
storage::Search search_of(const HttpRequest& request) {
  const std::string wanted = fold_for_search(request.parameter("search").value_or(""));
  const auto contains_wanted = [wanted](std::string_view text) {
    return fold_for_search(text).find(wanted) != std::string::npos;
  };
  return {.matches = contains_wanted,
          .before = find_number(request, "before", 1, INT64_MAX).value_or(INT64_MAX),
          .limit = rows_per_page + 1};
}

/// Cuts the rows to a page, and returns where the next one starts.
template <class Row>
std::optional<std::int64_t> cut_to_page(std::vector<Row>& rows) {
  if (rows.size() <= rows_per_page) return std::nullopt;
  rows.pop_back();
  return rows.back().id;
}

protocol::RoomStatus status_of(const storage::FoundRoom& room) {
  using enum protocol::RoomStatus;
  if (!room.has_started) return lobby;
  return room.is_running ? playing : finished;
}

protocol::AdminRoom describe(const storage::FoundRoom& room, std::int64_t sockets) {
  const Game* game = find_game(room.variant);
  protocol::AdminRoom described{
      .code = room.code,
      .variant = room.variant,
      .title = game != nullptr ? std::string{game->info().title.english} : room.variant,
      .status = status_of(room),
      .uploaded = room.is_upload,
      .sockets = sockets,
      .changed_at = room.changed_at};
  if (game != nullptr) described.title_key = protocol::encode_key(game->info().title);
  for (const storage::Seat& seat : room.seats)
    described.seats.push_back({kind_of(seat), seat.name, from_word<protocol::Color>(seat.color)});
  return described;
}

}  // namespace

Continuation<HttpResponse> Reports::summary(const SharedRequest& request) const {
  return with_summary([request](const protocol::AdminSummary& summary) {
    return json_response(*request, summary);
  });
}

Continuation<HttpResponse> Reports::metrics(const SharedRequest& request) const {
  return with_summary([this, request](const protocol::AdminSummary& summary) {
    return text_response(*request, "text/plain; version=0.0.4; charset=utf-8",
                         write_metrics(summary, services_.counters));
  });
}

Continuation<HttpResponse> Reports::with_summary(
    const std::function<HttpResponse(const protocol::AdminSummary&)>& use) const {
  return OnReader{[this, use](Database& database) {
    return OnLoop{[this, use, totals = storage::count_totals(database),
                   disk = storage::disk_use(services_.settings.data)] {
      return use({.version = version(),
                  .started_at = services_.counters.started_at,
                  .has_password = !services_.settings.password.empty(),
                  .sockets = services_.clients.size(),
                  .rooms_in_memory = rooms_.size(),
                  .players = totals.players,
                  .lobbies = totals.lobbies,
                  .running_games = totals.running_games,
                  .finished_games = totals.finished_games,
                  .database_bytes = disk.database,
                  .backup_bytes = disk.backups,
                  .free_bytes = disk.free,
                  .last_backup_at = disk.last_backup_at});
    }};
  }};
}

Continuation<HttpResponse> Reports::rooms(const SharedRequest& request) const {
  return OnReader{[this, request](Database& database) {
    auto found = storage::find_rooms(database, search_of(*request));
    const auto next = cut_to_page(found);
    return OnLoop{[this, request, next, found = std::move(found)] {
      protocol::AdminRooms page{.next = next};
      for (const storage::FoundRoom& room : found)
        page.rooms.push_back(describe(room, rooms_.sockets_in(room.code)));
      return json_response(*request, page);
    }};
  }};
}

Continuation<HttpResponse> Reports::players(const SharedRequest& request) const {
  return OnReader{[this, request](Database& database) {
    auto found = storage::find_players(database, search_of(*request));
    const auto next = cut_to_page(found);
    return OnLoop{[this, request, next, found = std::move(found)] {
      protocol::AdminPlayers page{.next = next};
      for (const auto& [id, name, created_at, rooms] : found)
        page.players.push_back(
            {id, name, created_at, rooms, std::ssize(services_.clients.of_player(id))});
      return json_response(*request, page);
    }};
  }};
}

Continuation<HttpResponse> Reports::maps(const SharedRequest& request) {
  return OnReader{[request](Database& database) {
    auto found = storage::find_maps(database, search_of(*request));
    protocol::AdminMaps page{.next = cut_to_page(found)};
    for (const storage::FoundMap& map : found)
      page.maps.push_back({map.key, map.name, map.author, map.changed_at, map.bytes});
    return json_response(*request, page);
  }};
}

}  // namespace hexhold::server
