#include "server/http/review/review_routes.hpp"

#include <utility>

#include "protocol/record/record_file.hpp"
#include "server/http/review/game_routes.hpp"
#include "server/http/review/history_routes.hpp"
#include "server/identity/room_code.hpp"

namespace hexhold::server {

namespace {

constexpr std::string_view uploads_path = "/api/uploads";
constexpr std::string_view games_path = "/api/games/";

// The replay of a long game takes tens of megabytes, so a limit on the rate alone would let one
// address queue up gigabytes.
constexpr int max_running_per_address = 4;
constexpr std::size_t max_waiting_per_address = 200;

}  // namespace

ReviewRoutes::ReviewRoutes(Services& services)
    : services_{services},
      analyses_{services.dispatcher},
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
    const auto finish = [this, address = shared->peer.address, permit = std::move(permit),
                         respond](HttpResponse response) {
      if (response.status == Status::not_found)
        services_.limits.wrong_codes.take(address, Clock::now());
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
  const bool is_post = path == uploads_path || path.ends_with("/branch");
  if (auto refusal = refuse_method(*request, is_post ? "POST" : "GET")) return *refusal;
  if (!services_.limits.review_requests.try_take(request->peer.address, Clock::now()))
    throw too_fast();

  if (path == "/api/history") return get_history(request);
  if (path == "/api/results") return get_results(request);
  if (path == uploads_path) return post_upload(request, services_.settings.max.moves);

  const std::size_t slash = path.find('/', games_path.size());
  if (!path.starts_with(games_path) || slash == std::string_view::npos) return no_such_page();
  return route_game(request, path.substr(0, slash).substr(games_path.size()),
                    path.substr(slash + 1));
}

Continuation<HttpResponse> ReviewRoutes::route_game(const SharedRequest& request,
                                                    std::string_view typed_code,
                                                    std::string_view part) {
  const std::optional<std::string> code = read_room_code(typed_code);
  if (!code) throw no_such_room();
  if (!services_.limits.wrong_codes.has_token(request->peer.address, Clock::now()))
    throw too_many_wrong_codes();

  if (part == "replay") return get_replay(request, *code);
  if (part == "statistics") return get_statistics(request, *code);
  if (part == "statistics.csv") return get_statistics_csv(request, *code);
  if (part == "analysis") return analyses_.get(request, *code);
  if (part == "advice") return get_advice(request, *code);
  if (part == "record") return get_record(request, *code);
  if (part != "branch") return no_such_page();

  services_.limits.count_new_room(request->peer.address);
  return post_branch(request, *code);
}

}  // namespace hexhold::server
