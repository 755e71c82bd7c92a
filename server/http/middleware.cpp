#include "server/http/middleware.hpp"

#include <spdlog/spdlog.h>

#include <utility>

namespace hexhold::server {

namespace {

constexpr const char* content_policy =
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
    "font-src 'self'; connect-src 'self'; manifest-src 'self'; worker-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

/// One ticket that holds both, or none if either is missing.
template <class Held>
std::shared_ptr<Held> together(const std::shared_ptr<Held>& held, const Site::Ticket& ticket) {
  if (!held || !ticket) return nullptr;
  return {std::make_shared<std::pair<Site::Ticket, Site::Ticket>>(held, ticket), held.get()};
}

HttpResponse redirect_to(const std::string& path) {
  HttpResponse response = plain_response(Status::found, "hexhold is at " + path);
  response.headers.emplace_back("Location", path);
  return response;
}

}  // namespace

Middleware::Middleware(Services& services, Proxies proxies, Routes& routes)
    : services_{services}, proxies_{std::move(proxies)}, routes_{routes} {}

Site::Ticket Middleware::admit(const Peer& peer) {
  Limits& limits = services_.limits;
  Ticket ticket = limits.admit();
  // A proxy's connections are its visitors', who are counted when they open a socket.
  if (!proxies_.has(peer.address))
    ticket = together(ticket, limits.admit_from(rate_limit_key(peer.address)));
  if (!ticket) ++services_.counters.connections_refused;
  return ticket;
}

Site::Screening Middleware::screen(const HttpRequest& request) {
  HttpRequest inner = request;
  if (auto elsewhere = unwrap(inner)) return wrap(std::move(*elsewhere));
  Screening screening = routes_.screen(inner);
  if (auto* refusal = std::get_if<HttpResponse>(&screening)) return wrap(std::move(*refusal));
  return screening;
}

void Middleware::handle(HttpRequest request, const Respond& respond) {
  if (auto elsewhere = unwrap(request)) {
    respond(wrap(std::move(*elsewhere)));
    return;
  }
  routes_.handle(std::move(request),
                 [this, respond](HttpResponse response) { respond(wrap(std::move(response))); });
}

Site::Upgrade Middleware::upgrade(const HttpRequest& request) {
  HttpRequest inner = request;
  if (auto elsewhere = unwrap(inner)) return wrap(std::move(*elsewhere));
  Upgrade upgrade = routes_.upgrade(inner);
  if (auto* refusal = std::get_if<HttpResponse>(&upgrade)) return wrap(std::move(*refusal));
  if (!proxies_.has(request.peer.address)) return upgrade;

  if (auto counted = together(std::get<std::shared_ptr<SocketHandler>>(upgrade),
                              services_.limits.admit_from(inner.peer.address)))
    return counted;
  ++services_.counters.connections_refused;
  return wrap(plain_response(Status::too_many_requests, too_many_connections));
}

std::optional<HttpResponse> Middleware::unwrap(HttpRequest& request) {
  if (!request.header("X-Forwarded-For").empty() && !proxies_.has(request.peer.address) &&
      !std::exchange(has_warned_of_proxy_, true))
    spdlog::warn(
        "{} says that it forwards for others. If it is your proxy, name it with --trusted-proxy, "
        "or all its visitors share one address's limits",
        request.peer.address);
  request.peer.address = rate_limit_key(proxies_.visitor_of(request));

  const std::string& base = services_.settings.base_path;
  if (request.path.starts_with(base + '/'))
    request.path.erase(0, base.size());
  else if (request.path == base || request.path == "/")
    return redirect_to(base + '/');
  else if (request.path != "/healthz")
    return no_such_page();
  return std::nullopt;
}

HttpResponse Middleware::wrap(HttpResponse response) {
  ++services_.counters.responses_by_status[std::to_string(static_cast<int>(response.status))];
  response.headers.emplace_back("Content-Security-Policy", content_policy);
  response.headers.emplace_back("Referrer-Policy", "no-referrer");
  return response;
}

}  // namespace hexhold::server
