#include "server/http/review/review_routes.hpp"

#include <utility>

#include "protocol/record/record_file.hpp"
#include "server/http/review/game_routes.hpp"
#include "server/http/review/history_routes.hpp"
#include "server/identity/room_code.hpp"
#include "server/refusal.hpp"

namespace hexhold::server {

namespace {

constexpr std::string_view uploads_path = "/api/uploads";
constexpr std::string_view games_path = "/api/games/";

HttpResponse refuse(const Refused& refused) {
  const bool is_limit = refused.code == "rate_limited" || refused.code == "server_full";
  return plain_response(is_limit ? Status::too_many_requests : Status::forbidden, refused.what());
}

}  // namespace

Api::Api(Services& services, Relay& relay)
    : password_{services.password},
      limits_{services.limits},
      most_moves_{services.settings.max.moves},
      relay_{relay},
      turnstile_{services.loop} {}

Site::Screening Api::screen(const HttpRequest& request) {
  if (const auto refused =
          password_.check(request.header("Hexhold-Password"), request.peer.address))
    return refuse(*refused);
  if (request.path != uploads_path || request.method != "POST") return small_body_bytes;
  if (limits_.uploads.try_spend(request.peer.address, Clock::now()))
    return protocol::max_record_bytes;
  return plain_response(Status::too_many_requests,
                        "Too many records came from your address. Wait a minute.");
}

void Api::handle(HttpRequest request, const Respond& respond) {
  const auto asked = std::make_shared<const HttpRequest>(std::move(request));
  const bool has_place = turnstile_.enter(
      asked->peer.address, [this, asked, respond](const auto& turn) { run(asked, turn, respond); });
  if (!has_place) respond(refuse(too_fast()));
}

void Api::run(const Asked& request, const Turnstile::Turn& turn, const Respond& respond) {
  const std::string& address = request->peer.address;
  relay_.run(route(request), [this, address, turn, respond](HttpResponse response) {
    if (response.status == Status::not_found) limits_.wrong_codes.spend(address, Clock::now());
    response.body_owner = turn;  // An answer takes memory until it has been read.
    respond(std::move(response));
  });
}

Leg Api::route(const Asked& request) {
  const std::string_view path = request->path;
  const bool is_action = path == uploads_path || path.ends_with("/branch");
  if (auto refusal = refuse_method(*request, is_action ? "POST" : "GET")) return *refusal;
  if (!limits_.reviews.try_spend(request->peer.address, Clock::now())) return refuse(too_fast());

  if (path == "/api/history") return get_history(request);
  if (path == "/api/results") return get_results(request);
  if (path == uploads_path) return post_upload(request, most_moves_);

  const std::size_t slash = path.find('/', games_path.size());
  if (!path.starts_with(games_path) || slash == std::string_view::npos) return no_such_page();
  return route_game(request, path.substr(0, slash).substr(games_path.size()),
                    path.substr(slash + 1));
}

Leg Api::route_game(const Asked& request, std::string_view typed_code, std::string_view part) {
  const std::optional<std::string> code = read_room_code(typed_code);
  if (!code) return plain_response(Status::not_found, no_such_room().what());
  if (!limits_.wrong_codes.has_some(request->peer.address, Clock::now()))
    return refuse(too_many_wrong_codes());

  if (part == "replay") return get_replay(request, *code);
  if (part == "statistics") return get_statistics(request, *code);
  if (part == "statistics.csv") return get_statistics_csv(request, *code);
  if (part == "analysis") return analyses_.get(request, *code);
  if (part == "advice") return get_advice(request, *code);
  if (part == "record") return get_record(request, *code);
  if (part != "branch") return no_such_page();

  try {
    limits_.count_new_room(request->peer.address);
  } catch (const Refused& refused) {
    return refuse(refused);
  }
  return post_branch(request, *code);
}

}  // namespace hexhold::server
