#pragma once

#include "server/http/routes.hpp"
#include "server/net/proxies.hpp"
#include "server/net/web_server.hpp"
#include "server/services.hpp"

namespace hexhold::server {

/// Does for every request what no route should have to think of. It counts connections, finds the
/// visitor's address behind a proxy, strips the base path, and adds the security headers.
class Middleware final : public HttpHandler {
 public:
  Middleware(Services& services, Proxies proxies, Routes& routes);

  ConnectionSlot admit(const Peer& peer) override;
  HeaderCheck check_headers(const HttpRequest& request) override;
  void handle(HttpRequest request, const Respond& respond) override;
  Upgrade upgrade(const HttpRequest& request) override;

 private:
  /// Rewrites the request as it would be without a proxy. Returns a redirect or a 404 if its path
  /// is outside the base path.
  std::optional<HttpResponse> strip_proxy(HttpRequest& request);
  HttpResponse finalize(HttpResponse response);

  Services& services_;
  Proxies proxies_;
  Routes& routes_;
  bool has_warned_of_proxy_ = false;
};

}  // namespace hexhold::server
