#include "server/admin/admin_routes.hpp"

#include <fmt/core.h>
#include <spdlog/spdlog.h>

#include <utility>

#include "bots/bot.hpp"
#include "protocol/wire/api/admin.hpp"
#include "server/admin/backups.hpp"
#include "server/admin/stop_game.hpp"
#include "server/http/assets.hpp"
#include "server/http/parameters.hpp"
#include "server/identity/room_code.hpp"
#include "server/identity/secrets.hpp"
#include "server/sessions/devices.hpp"
#include "server/sessions/login.hpp"
#include "storage/tables/players/devices.hpp"

namespace hexhold::server {

using storage::Database;

namespace {

constexpr std::string_view api_path = "/api/admin/";
constexpr std::string_view room_path = "/api/admin/rooms/";
constexpr std::string_view player_path = "/api/admin/players/";
constexpr std::string_view map_path = "/api/admin/maps/";

bool is_page(std::string_view path) { return path == "/admin" || path == "/admin.html"; }

RefusalError already_gone() { return {"not_found", phrases.already_gone}; }

Continuation<HttpResponse> route_map(const HttpRequest& request, std::string_view key) {
  if (auto refusal = refuse_method(request, "DELETE")) return *refusal;
  return OnWriter{[key = std::string{key}](Database& database) {
    database.empty_log_after_commit();
    return OnLoop{[is_deleted = storage::delete_map(database, key)] {
      if (!is_deleted) throw already_gone();
      spdlog::info("The admin has deleted a map");
      return no_content();
    }};
  }};
}

}  // namespace

AdminRoutes::AdminRoutes(Services& services, RoomRegistry& rooms)
    : services_{services},
      rooms_{rooms},
      token_{services.settings.admin_token, new_token(), services.limits.wrong_passwords()} {}

bool AdminRoutes::serves(std::string_view path) {
  return is_page(path) || path == "/metrics" || path.starts_with(api_path);
}

void AdminRoutes::handle(HttpRequest request, const Respond& respond) {
  if (services_.settings.admin_token.empty()) {
    respond(no_such_page());
  } else if (is_page(request.path)) {
    request.path = "/admin.html";
    respond(refuse_method(request, "GET").value_or(serve_asset(embedded_assets(), request)));
  } else {
    const auto shared = std::make_shared<const HttpRequest>(std::move(request));
    run_route(services_.dispatcher, OnLoop{[&] { return route(shared); }}, respond);
  }
}

void AdminRoutes::require_admin(const HttpRequest& request) {
  try {
    token_.require(request.bearer_token(), request.peer.address);
  } catch (const RefusalError& refusal) {
    if (refusal.code == "rate_limited") throw;
    throw RefusalError{"unauthorized", phrases.wrong_admin_token};
  }
}

Continuation<HttpResponse> AdminRoutes::route(const SharedRequest& request) {
  require_admin(*request);
  const std::string_view path = request->path;
  if (path.starts_with(room_path)) return route_room(*request, path.substr(room_path.size()));
  if (path.starts_with(player_path)) return route_player(request, path.substr(player_path.size()));
  if (path.starts_with(map_path)) return route_map(*request, path.substr(map_path.size()));

  if (auto refusal = refuse_method(*request, "GET")) return *refusal;
  if (path == "/metrics") return reports_.metrics(request);
  const std::string_view name = path.substr(api_path.size());
  if (name == "summary") return reports_.summary(request);
  if (name == "rooms") return reports_.rooms(request);
  if (name == "players") return reports_.players(request);
  if (name == "maps") return Reports::maps(request);
  if (name == "backup") return download_backup(services_, *request);
  return no_such_page();
}

Continuation<HttpResponse> AdminRoutes::route_room(const HttpRequest& request,
                                                   std::string_view rest) {
  const bool closes = rest.ends_with("/close");
  if (auto refusal = refuse_method(request, closes ? "POST" : "DELETE")) return *refusal;
  const auto code = read_room_code(closes ? rest.substr(0, rest.rfind('/')) : rest);
  if (!code) throw already_gone();

  return OnWriter{[this, closes, code = *code](Database& database) {
    const auto affected =
        closes ? close_room(database, code) : storage::delete_room(database, code);
    return OnLoop{[this, closes, affected] {
      return finish_removal(affected, closes ? "closed a room" : "deleted a room");
    }};
  }};
}

Continuation<HttpResponse> AdminRoutes::route_player(const SharedRequest& request,
                                                     std::string_view rest) {
  const bool issues_key = rest.ends_with("/key");
  if (auto refusal = refuse_method(*request, issues_key ? "POST" : "DELETE")) return *refusal;
  const storage::PlayerId player = id_in_path(issues_key ? rest.substr(0, rest.rfind('/')) : rest);
  return issues_key ? issue_personal_key(request, player) : erase_player(player);
}

Continuation<HttpResponse> AdminRoutes::issue_personal_key(const SharedRequest& request,
                                                           storage::PlayerId player) const {
  protocol::AdminKey issued{.key = new_personal_key(), .pass = services_.password.pass()};
  if (const std::string& url = services_.settings.public_url; !url.empty()) issued.public_url = url;

  return OnWriter{[request, player, issued](Database& database) {
    const bool is_stored = storage::put_personal_key(database, player, hash_token(issued.key));
    return OnLoop{[request, player, issued, is_stored] {
      if (!is_stored) throw already_gone();
      spdlog::info("The admin has issued a personal key to player {}", player);
      return json_response(*request, issued);
    }};
  }};
}

Continuation<HttpResponse> AdminRoutes::erase_player(storage::PlayerId player) {
  return OnWriter{[this, player](Database& database) {
    const auto affected = storage::erase_player(
        database, player,
        {.name = "Erased player", .bot = std::string{bots::name_of(bots::Level::normal)}});
    return OnLoop{[this, player, affected] {
      if (affected)
        disconnect_player(services_, player, protocol::make_error("erased", phrases.player_erased));
      return finish_removal(affected, fmt::format("erased player {}", player));
    }};
  }};
}

HttpResponse AdminRoutes::finish_removal(const std::optional<storage::AffectedRooms>& affected,
                                         std::string_view what_was_done) {
  if (!affected) throw already_gone();
  spdlog::info("The admin has {}", what_was_done);
  rooms_.refresh(*affected);
  return no_content();
}

}  // namespace hexhold::server
