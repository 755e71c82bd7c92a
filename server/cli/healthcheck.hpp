#pragma once

#include <cstdint>
#include <string>

#include "server/settings.hpp"

namespace hexhold::server {

struct HealthcheckOptions {
  std::uint16_t port = Settings{}.port;
  std::string bind;
};

/// Asks the server on this machine for /healthz, and throws unless it answers 200.
int run(const HealthcheckOptions& options);

}  // namespace hexhold::server
