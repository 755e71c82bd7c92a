#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace hexhold::server {

/// What `hexhold serve` can be told.
struct Settings {
  std::uint16_t port = 8080;
  std::string bind;  ///< Empty for every address.
  std::string data = "data";
  int bot_delay_ms = 800;
  double grace_seconds = 60;
  double timer_scale = 1;
  bool no_rate_limits = false;
  std::vector<std::string> allowed_origins;
  std::string log_level = "info";
};

}  // namespace hexhold::server
