#include "server/site/routes.hpp"

#include <optional>
#include <string_view>
#include <utility>

#include "server/net/addresses.hpp"
#include "server/session.hpp"
#include "server/site/assets.hpp"
#include "server/site/record_download.hpp"

namespace hexhold::server {

namespace {

std::optional<std::string_view> between(std::string_view path, std::string_view start,
                                        std::string_view end) {
  if (!path.starts_with(start)) return std::nullopt;
  path.remove_prefix(start.size());
  if (!path.ends_with(end)) return std::nullopt;
  path.remove_suffix(end.size());
  return path;
}

HttpResponse wrong_method() {
  HttpResponse response = plain_response(Status::method_not_allowed, "Only GET is served here.");
  response.headers.emplace_back("Allow", "GET, HEAD");
  return response;
}

}  // namespace

Routes::Routes(Services& services)
    : services_{services}, rooms_{services}, health_{services.store} {}

void Routes::set_network_urls(std::vector<std::string> urls) { network_urls_ = std::move(urls); }

Site::Ticket Routes::admit(const Peer& peer) { return services_.limits.admit(peer.address); }

void Routes::handle(const HttpRequest& request, const Respond& respond) {
  if (request.method != "GET" && request.method != "HEAD")
    respond(wrong_method());
  else if (request.path == "/healthz")
    health_.report(respond);
  else if (const auto code = between(request.path, "/api/games/", "/record"))
    download_record(services_, request.peer, *code, respond);
  else if (request.path == "/ws")
    respond(plain_response(Status::upgrade_required, "This is a WebSocket's address."));
  else
    respond(serve_asset(embedded_assets(), request));
}

Site::Upgrade Routes::upgrade(const HttpRequest& request) {
  if (request.path != "/ws") return plain_response(Status::not_found, "The WebSocket is at /ws.");

  const std::string_view host = request.header("Host");
  if (!is_trusted_origin(request.header("Origin"), host, services_.settings.allowed_origins))
    return plain_response(Status::forbidden,
                          "Pages of other sites may not connect. Behind a proxy, pass the Host "
                          "header on, or name the site with --allow-origin.");

  // A proxy on this machine is a loopback peer too, and its visitors are not told our addresses.
  const bool is_local = request.peer.is_loopback && is_loopback_host(host) &&
                        request.header("X-Forwarded-For").empty() &&
                        request.header("Forwarded").empty();
  return std::make_shared<Session>(services_, rooms_, request.peer.address,
                                   is_local ? network_urls_ : std::span<const std::string>{});
}

}  // namespace hexhold::server
