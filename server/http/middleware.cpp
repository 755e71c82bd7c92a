#include "server/http/middleware.hpp"

#include <spdlog/spdlog.h>

#include <utility>

#include "server/http/responses.hpp"

namespace hexhold::server {

namespace {

constexpr const char* content_policy =
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
    "font-src 'self'; connect-src 'self'; manifest-src 'self'; worker-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

/// A pointer to `held` that also keeps `slot` alive, or null if either is null.
template <class Held>
std::shared_ptr<Held> holding_slot(const std::shared_ptr<Held>& held,
                                   const HttpHandler::ConnectionSlot& slot) {
  if (!held || !slot) return nullptr;
  return {std::make_shared<std::pair<HttpHandler::ConnectionSlot, HttpHandler::ConnectionSlot>>(
              held, slot),
          held.get()};
}

}  // namespace

Middleware::Middleware(Services& services, Proxies proxies, Routes& routes)
    : services_{services}, proxies_{std::move(proxies)}, routes_{routes} {}

HttpHandler::ConnectionSlot Middleware::admit(const Peer& peer) {
  Limits& limits = services_.limits;
  ConnectionSlot slot = limits.count_connection();
  // A proxy speaks for many visitors, so each is counted later, when they open a WebSocket.
  if (!proxies_.has(peer.address))
    slot = holding_slot(slot, limits.count_connection_from(rate_limit_key(peer.address)));
  if (!slot) ++services_.counters.connections_refused;
  return slot;
}

HttpHandler::HeaderCheck Middleware::check_headers(const HttpRequest& request) {
  HttpRequest inner = request;
  if (auto early_response = strip_proxy(inner)) return finalize(std::move(*early_response));
  HeaderCheck check = routes_.check_headers(inner);
  if (auto* refusal = std::get_if<HttpResponse>(&check)) return finalize(std::move(*refusal));
  return check;
}

void Middleware::handle(HttpRequest request, const Respond& respond) {
  if (auto early_response = strip_proxy(request)) {
    respond(finalize(std::move(*early_response)));
    return;
  }
  routes_.handle(std::move(request), [this, respond](HttpResponse response) {
    respond(finalize(std::move(response)));
  });
}

HttpHandler::Upgrade Middleware::upgrade(const HttpRequest& request) {
  HttpRequest inner = request;
  if (auto early_response = strip_proxy(inner)) return finalize(std::move(*early_response));
  Upgrade upgrade = routes_.upgrade(inner);
  if (auto* refusal = std::get_if<HttpResponse>(&upgrade)) return finalize(std::move(*refusal));
  if (!proxies_.has(request.peer.address)) return upgrade;

  if (auto counted = holding_slot(std::get<std::shared_ptr<SocketHandler>>(upgrade),
                                  services_.limits.count_connection_from(inner.peer.address)))
    return counted;
  ++services_.counters.connections_refused;
  return finalize(plain_response(Status::too_many_requests, too_many_connections));
}

std::optional<HttpResponse> Middleware::strip_proxy(HttpRequest& request) {
  if (!request.header("X-Forwarded-For").empty() && !proxies_.has(request.peer.address) &&
      !std::exchange(has_warned_of_proxy_, true))
    spdlog::warn(
        "{} says that it forwards for others. If it is your proxy, name it with --trusted-proxy, "
        "or all its visitors share one address's limits",
        request.peer.address);
  request.peer.address = rate_limit_key(proxies_.visitor_of(request));

  const std::string& base = services_.settings.base_path;
  if (request.path == "/healthz") return std::nullopt;
  if (!request.path.starts_with(base + '/'))
    return request.path == base || request.path == "/" ? redirect_to(base + '/') : no_such_page();
  request.path.erase(0, base.size());
  return std::nullopt;
}

HttpResponse Middleware::finalize(HttpResponse response) {
  ++services_.counters.responses_by_status[std::to_string(static_cast<int>(response.status))];
  response.headers.emplace_back("Content-Security-Policy", content_policy);
  response.headers.emplace_back("Referrer-Policy", "no-referrer");
  return response;
}

}  // namespace hexhold::server
