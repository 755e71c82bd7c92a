#pragma once

#include "server/settings.hpp"

namespace hexhold::server {

/// Sends spdlog's lines to standard error, as text or as one JSON object each.
void start_logging(const Settings& settings);

}  // namespace hexhold::server
