#include "server/admin/admin_routes.hpp"

#include <fmt/chrono.h>
#include <spdlog/spdlog.h>

#include <charconv>
#include <utility>

#include "bots/bot.hpp"
#include "server/admin/close_room.hpp"
#include "server/http/assets.hpp"
#include "server/identity/room_code.hpp"
#include "server/identity/secrets.hpp"
#include "storage/files/backup.hpp"

namespace hexhold::server {

using storage::Database;

namespace {

constexpr std::string_view api_path = "/api/admin/";
constexpr std::string_view room_path = "/api/admin/rooms/";
constexpr std::string_view player_path = "/api/admin/players/";

bool is_page(std::string_view path) { return path == "/admin" || path == "/admin.html"; }

HttpResponse not_there() {
  return plain_response(Status::not_found, "That is not there any more.");
}

HttpResponse refuse_stranger(const Refused& refused) {
  if (refused.code == "rate_limited")
    return plain_response(Status::too_many_requests, refused.what());
  return unauthorized("That is not this server's admin token.");
}

Leg get_backup(const std::string& data) {
  return OnWorker{[data]() -> Leg {
    try {
      const storage::TemporaryBackup backup = storage::temporary_backup(data);
      spdlog::info("The admin has downloaded a backup");
      return as_file(
          {.headers = {{"Content-Type", "application/vnd.sqlite3"}, {"Cache-Control", "no-store"}},
           .body = backup.bytes,
           .body_owner = backup.mapping},
          fmt::format("hexhold-{:%Y-%m-%d}.db", fmt::gmtime(std::time(nullptr))));
    } catch (const storage::Error& error) {
      return plain_response(Status::internal_error, error.what());
    }
  }};
}

}  // namespace

Admin::Admin(Services& services, RoomRegistry& rooms, Roster& roster, Relay& relay)
    : services_{services},
      rooms_{rooms},
      roster_{roster},
      relay_{relay},
      token_{services.settings.admin_token, new_token(), services.limits.wrong_passwords()} {}

bool Admin::serves(std::string_view path) {
  return is_page(path) || path == "/metrics" || path.starts_with(api_path);
}

void Admin::handle(HttpRequest request, const Respond& respond) {
  if (services_.settings.admin_token.empty()) {
    respond(no_such_page());
  } else if (is_page(request.path)) {
    request.path = "/admin.html";
    respond(refuse_method(request, "GET").value_or(serve_asset(embedded_assets(), request)));
  } else if (const auto refused = token_.check(request.bearer_token(), request.peer.address)) {
    respond(refuse_stranger(*refused));
  } else {
    relay_.run(route(std::make_shared<const HttpRequest>(std::move(request))), respond);
  }
}

Leg Admin::route(const Asked& request) {
  const std::string_view path = request->path;
  if (path.starts_with(room_path)) return route_room(*request, path.substr(room_path.size()));
  if (path.starts_with(player_path)) {
    if (auto refusal = refuse_method(*request, "DELETE")) return *refusal;
    return erase_player(path.substr(player_path.size()));
  }

  if (auto refusal = refuse_method(*request, "GET")) return *refusal;
  if (path == "/metrics") return reports_.metrics(request);
  const std::string_view name = path.substr(api_path.size());
  if (name == "summary") return reports_.summary(request);
  if (name == "rooms") return reports_.rooms(request);
  if (name == "players") return reports_.players(request);
  if (name == "backup") return get_backup(services_.settings.data);
  return no_such_page();
}

Leg Admin::route_room(const HttpRequest& request, std::string_view rest) {
  const bool closes = rest.ends_with("/close");
  if (auto refusal = refuse_method(request, closes ? "POST" : "DELETE")) return *refusal;
  const auto code = read_room_code(closes ? rest.substr(0, rest.rfind('/')) : rest);
  if (!code) return not_there();

  return OnWriter{[this, closes, code = *code](Database& database) {
    return closes ? conclude(close_room(database, code), "closed a room")
                  : conclude(storage::delete_room(database, code), "deleted a room");
  }};
}

Leg Admin::erase_player(std::string_view id) {
  storage::PlayerId player = 0;
  const auto [end, error] = std::from_chars(id.begin(), id.end(), player);
  if (error != std::errc{} || end != id.end()) return not_there();

  return OnWriter{[this, player](Database& database) -> Leg {
    const auto affected = storage::erase_player(
        database, player,
        {.name = "Erased player", .bot = std::string{bots::name_of(bots::Level::normal)}});
    return OnLoop{[this, player, affected] {
      if (affected) roster_.dismiss(player);
      return conclude(affected, fmt::format("erased player {}", player));
    }};
  }};
}

Leg Admin::conclude(const std::optional<storage::AffectedRooms>& affected,
                    const std::string& deed) {
  if (!affected) return not_there();
  return OnLoop{[this, affected = *affected, deed] {
    spdlog::info("The admin has {}", deed);
    rooms_.follow(affected);
    return HttpResponse{.status = Status::no_content};
  }};
}

}  // namespace hexhold::server
