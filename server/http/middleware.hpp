#pragma once

#include "server/http/routes.hpp"
#include "server/net/proxies.hpp"
#include "server/net/web_server.hpp"
#include "server/services.hpp"

namespace hexhold::server {

/// Stands between the network and the routes, so that they need know of no proxy: it counts
/// connections, finds each visitor's address, takes the base path off, and tells browsers what our
/// pages may do.
class Middleware final : public Site {
 public:
  Middleware(Services& services, Proxies proxies, Routes& routes);

  Ticket admit(const Peer& peer) override;
  Screening screen(const HttpRequest& request) override;
  void handle(HttpRequest request, const Respond& respond) override;
  Upgrade upgrade(const HttpRequest& request) override;

 private:
  /// Makes the request what it would be with no proxy, or gives its answer if it is not for us.
  std::optional<HttpResponse> unwrap(HttpRequest& request);
  HttpResponse wrap(HttpResponse response);

  Services& services_;
  Proxies proxies_;
  Routes& routes_;
  bool has_warned_of_proxy_ = false;
};

}  // namespace hexhold::server
