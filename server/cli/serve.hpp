#pragma once

#include "server/settings.hpp"

namespace hexhold::server {

/// Serves until SIGINT or SIGTERM. If it cannot start, it throws a sentence for the user.
int run(const Settings& settings);

}  // namespace hexhold::server
