#include "server/http/api/api.hpp"

#include <algorithm>
#include <boost/algorithm/string/split.hpp>
#include <utility>

#include "protocol/record/record_file.hpp"
#include "server/http/identity/identity_routes.hpp"
#include "server/http/leagues/league_routes.hpp"
#include "server/http/maps/map_routes.hpp"
#include "server/http/maps/own_map_routes.hpp"
#include "server/http/maps/posted_map.hpp"
#include "server/http/maps/trial_routes.hpp"
#include "server/http/notices/notice_routes.hpp"
#include "server/identity/room_code.hpp"

namespace hexhold::server {

namespace {

// The replay of a long game takes tens of megabytes, so a limit on the rate alone would let one
// address queue up gigabytes.
constexpr int max_running_per_address = 4;
constexpr std::size_t max_waiting_per_address = 200;

std::vector<std::string> segments_of(std::string_view path) {
  std::vector<std::string> segments;
  boost::split(segments, path, [](char letter) { return letter == '/'; });
  return segments;
}

bool matches(const ApiRoute& route, const std::vector<std::string>& path) {
  return std::ranges::equal(segments_of(route.pattern), path,
                            [](const std::string& wanted, const std::string& given) {
                              return wanted == given || wanted == "*" || wanted == "CODE";
                            });
}

bool needs_password(const ApiRoutes& routes, const HttpRequest& request) {
  return std::ranges::none_of(routes, [&](const ApiRoute& route) {
    return route.access == ApiRoute::Access::without_password &&
           has_method(request, route.method) && matches(route, segments_of(request.path));
  });
}

void take_arguments(const ApiRoute& route, const std::vector<std::string>& path, ApiCall& call) {
  for (std::size_t place = 0; const std::string& wanted : segments_of(route.pattern)) {
    const std::string& given = path[place++];
    if (wanted == "*") call.parts.push_back(given);
    if (wanted != "CODE") continue;
    const std::optional<std::string> code = read_room_code(given);
    if (!code) throw no_such_room();
    call.code = *code;
  }
}

}  // namespace

Api::Api(Services& services, RoomRegistry& rooms)
    : services_{services},
      rooms_{rooms},
      review_{services, rooms},
      requests_by_address_{services.loop, max_running_per_address, max_waiting_per_address} {
  for (const ApiRoutes& more : {review_.routes(), identity_routes(), notice_routes(),
                                league_routes(), own_map_routes(), map_routes(), trial_routes()})
    routes_.insert(routes_.end(), more.begin(), more.end());
}

HttpHandler::HeaderCheck Api::check_headers(const HttpRequest& request) {
  try {
    if (needs_password(routes_, request))
      services_.password.require(request.header("Hexhold-Password"), request.peer.address);
    if (carries_map(request)) return allow_map_body(request, services_.settings.max);
  } catch (const RefusalError& refusal) {
    return refusal_response(refusal);
  }
  if (request.path != "/api/uploads" || request.method != "POST") return small_body_bytes;
  if (!services_.limits.uploads.try_take(request.peer.address, Clock::now()))
    return refusal_response({"rate_limited", phrases.too_many_uploads});
  return protocol::max_record_bytes;
}

void Api::handle(HttpRequest request, const Respond& respond) {
  const auto call = std::make_shared<ApiCall>(
      ApiCall{.services = services_,
              .rooms = rooms_,
              .request = std::make_shared<const HttpRequest>(std::move(request))});
  const auto run = [this, call, respond](std::shared_ptr<const ConcurrencyLimiter::Permit> permit) {
    const auto finish = [this, call, permit = std::move(permit), respond](HttpResponse response) {
      if (!call->code.empty() && response.status == Status::not_found)
        services_.limits.count_wrong_code(call->request->peer.address, call->code);
      response.held_until_sent = permit;  // A response takes memory until the client has read it.
      respond(std::move(response));
    };
    run_route(services_.dispatcher, OnLoop{[&] { return route(*call); }}, finish);
  };
  if (!requests_by_address_.submit(call->request->peer.address, run))
    respond(refusal_response(too_fast()));
}

Continuation<HttpResponse> Api::route(ApiCall& call) {
  const HttpRequest& request = *call.request;
  if (!services_.limits.api_requests.try_take(request.peer.address, Clock::now())) throw too_fast();

  const std::vector<std::string> path = segments_of(request.path);
  std::vector<std::string_view> other_methods;
  for (const ApiRoute& route : routes_) {
    if (!matches(route, path)) continue;
    if (!has_method(request, route.method)) {
      other_methods.push_back(route.method);
      continue;
    }
    take_arguments(route, path, call);
    return call.code.empty() ? route.serve(call) : serve_with_code(route, call);
  }
  if (!other_methods.empty()) return method_not_allowed(other_methods);
  return refuse_method(request, "GET").value_or(no_such_page());
}

Continuation<HttpResponse> Api::serve_with_code(const ApiRoute& route, const ApiCall& call) const {
  if (services_.limits.may_try_code(call.request->peer.address, call.code))
    return route.serve(call);

  // Someone at this address has guessed too often, but a player's own games still open.
  return OnReader{[&route, call](storage::Database& reader) {
    const auto player = find_requester(reader, *call.request);
    if (!player || !storage::is_own_room(reader, player->id, call.code))
      throw too_many_wrong_codes();
    return OnLoop{[&route, call] { return route.serve(call); }};
  }};
}

}  // namespace hexhold::server
