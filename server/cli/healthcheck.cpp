#include "server/cli/healthcheck.hpp"

#include <fmt/core.h>

#include <stdexcept>

#include "server/net/addresses.hpp"
#include "server/net/probe.hpp"

namespace hexhold::server {

int run(const HealthcheckOptions& options) {
  const std::optional<Status> status =
      probe_status(own_address(options.bind), options.port, "/healthz");
  if (!status) throw std::runtime_error{fmt::format("No server answers on port {}.", options.port)};
  if (status != Status::ok)
    throw std::runtime_error{fmt::format("The server is not well: it answers {}. See its log.",
                                         static_cast<int>(*status))};
  fmt::print("ok\n");
  return 0;
}

}  // namespace hexhold::server
