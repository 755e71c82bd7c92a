#include "server/http/review/review_routes.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "protocol/record/record_file.hpp"
#include "server/http/review/game_routes.hpp"
#include "server/http/review/history_routes.hpp"
#include "server/http/review/lookups.hpp"
#include "server/http/review/upload_routes.hpp"
#include "server/identity/room_code.hpp"

namespace hexhold::server {

namespace {

constexpr std::string_view uploads_path = "/api/uploads";
constexpr std::string_view one_upload_path = "/api/uploads/";
constexpr std::string_view games_path = "/api/games/";

// The replay of a long game takes tens of megabytes, so a limit on the rate alone would let one
// address queue up gigabytes.
constexpr int max_running_per_address = 4;
constexpr std::size_t max_waiting_per_address = 200;

/// A path that names one game: /api/games/CODE/PART, or /api/uploads/CODE, which has no part.
struct GamePath {
  std::optional<std::string> code;  ///< Nothing if it is not well formed.
  std::string_view part;
};

std::optional<GamePath> read_game_path(std::string_view path) {
  if (path.starts_with(one_upload_path))
    return GamePath{.code = read_room_code(path.substr(one_upload_path.size()))};

  static constexpr auto parts =
      std::to_array<std::string_view>({"heading", "replay", "statistics", "statistics.csv",
                                       "analysis", "advice", "record", "branch"});
  const std::size_t slash = path.find('/', games_path.size());
  if (!path.starts_with(games_path) || slash == std::string_view::npos) return std::nullopt;
  const std::string_view part = path.substr(slash + 1);
  if (std::ranges::find(parts, part) == parts.end()) return std::nullopt;
  return GamePath{read_room_code(path.substr(0, slash).substr(games_path.size())), part};
}

std::string method_for(std::string_view path) {
  if (path.starts_with(one_upload_path)) return "DELETE";
  return path == uploads_path || path.ends_with("/branch") ? "POST" : "GET";
}

}  // namespace

ReviewRoutes::ReviewRoutes(Services& services, RoomRegistry& rooms)
    : services_{services},
      context_{.services = services, .rooms = rooms},
      analyses_{services, context_.playable},
      requests_by_address_{services.loop, max_running_per_address, max_waiting_per_address} {}

HttpHandler::HeaderCheck ReviewRoutes::check_headers(const HttpRequest& request) {
  try {
    services_.password.require(request.header("Hexhold-Password"), request.peer.address);
  } catch (const RefusalError& refusal) {
    return refusal_response(refusal);
  }
  if (request.path != uploads_path || request.method != "POST") return small_body_bytes;
  if (!services_.limits.uploads.try_take(request.peer.address, Clock::now()))
    return refusal_response({"rate_limited", phrases.too_many_uploads});
  return protocol::max_record_bytes;
}

void ReviewRoutes::handle(HttpRequest request, const Respond& respond) {
  const auto shared = std::make_shared<const HttpRequest>(std::move(request));
  const auto run = [this, shared,
                    respond](std::shared_ptr<const ConcurrencyLimiter::Permit> permit) {
    const auto finish = [this, shared, permit = std::move(permit), respond](HttpResponse response) {
      if (const auto game = read_game_path(shared->path);
          game && game->code && response.status == Status::not_found)
        services_.limits.count_wrong_code(shared->peer.address, *game->code);
      response.held_until_sent = permit;  // A response takes memory until the client has read it.
      respond(std::move(response));
    };
    run_route(services_.dispatcher, OnLoop{[&] { return route(shared); }}, finish);
  };
  if (!requests_by_address_.submit(shared->peer.address, run))
    respond(refusal_response(too_fast()));
}

Continuation<HttpResponse> ReviewRoutes::route(const SharedRequest& request) {
  const std::string_view path = request->path;
  const std::string& address = request->peer.address;
  if (auto refusal = refuse_method(*request, method_for(path))) return *refusal;
  if (!services_.limits.review_requests.try_take(address, Clock::now())) throw too_fast();

  if (path == "/api/history") return get_history(request);
  if (path == "/api/results") return get_results(request);
  if (path == uploads_path) return post_upload(context_, request);

  const std::optional<GamePath> game = read_game_path(path);
  if (!game) return no_such_page();
  if (!game->code) throw no_such_room();
  if (services_.limits.may_try_code(address, *game->code))
    return route_game(request, *game->code, game->part);

  // Someone at this address has guessed too often, but a player's own games still open.
  return OnReader{
      [this, request, code = *game->code, part = game->part](storage::Database& reader) {
        const auto player = find_requester(reader, *request);
        if (!player || !storage::is_own_room(reader, player->id, code))
          throw too_many_wrong_codes();
        return OnLoop{[this, request, code, part] { return route_game(request, code, part); }};
      }};
}

Continuation<HttpResponse> ReviewRoutes::route_game(const SharedRequest& request,
                                                    const std::string& code,
                                                    std::string_view part) {
  if (part == "heading") return get_heading(request, code);
  if (part == "replay") return get_replay(context_, request, code);
  if (part == "statistics") return get_statistics(context_, request, code);
  if (part == "statistics.csv") return get_statistics_csv(context_, request, code);
  if (part == "analysis") return analyses_.get(request, code);
  if (part == "advice") return get_advice(context_, request, code);
  if (part == "record") return get_record(context_, request, code);
  if (part == "branch") return post_branch(context_, request, code);
  if (part.empty()) return delete_upload(context_, request, code);
  return no_such_page();
}

}  // namespace hexhold::server
