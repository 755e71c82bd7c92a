#pragma once

#include <string>
#include <vector>

#include "server/admin/admin_routes.hpp"
#include "server/admin/maintenance.hpp"
#include "server/http/health.hpp"
#include "server/http/review/review_routes.hpp"
#include "server/net/web_server.hpp"
#include "server/rooms/directory.hpp"
#include "server/services.hpp"

namespace hexhold::server {

/// Everything that hexhold answers. The members are those of `Site`, behind the `Middleware`.
class Routes {
 public:
  explicit Routes(Services& services) : services_{services} {}

  /// For when the port is open. `network_urls` are where friends can reach it, for the invitations
  /// of a host who uses localhost.
  void start(std::vector<std::string> network_urls);

  Site::Screening screen(const HttpRequest& request);
  void handle(HttpRequest request, const Respond& respond);
  Site::Upgrade upgrade(const HttpRequest& request);

 private:
  Services& services_;
  RoomRegistry rooms_{services_};
  Roster roster_;
  Relay relay_{services_};
  Health health_{services_.store};
  Api api_{services_, relay_};
  Admin admin_{services_, rooms_, roster_, relay_};
  Maintenance caretaker_{services_, rooms_, relay_};
  std::vector<std::string> network_urls_;
};

}  // namespace hexhold::server
