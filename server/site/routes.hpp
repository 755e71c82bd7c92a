#pragma once

#include <string>
#include <vector>

#include "server/net/web_server.hpp"
#include "server/rooms/directory.hpp"
#include "server/services.hpp"
#include "server/site/api.hpp"
#include "server/site/health.hpp"

namespace hexhold::server {

/// Everything that hexhold answers on its port.
class Routes final : public Site {
 public:
  explicit Routes(Services& services);

  /// Where friends can reach this server, for the invitations of a host who uses localhost.
  void set_network_urls(std::vector<std::string> urls);

  Ticket admit(const Peer& peer) override;
  Screening screen(const HttpRequest& request) override;
  void handle(HttpRequest request, const Respond& respond) override;
  Upgrade upgrade(const HttpRequest& request) override;

 private:
  Services& services_;
  Directory rooms_;
  Health health_;
  Api api_;
  std::vector<std::string> network_urls_;
};

}  // namespace hexhold::server
