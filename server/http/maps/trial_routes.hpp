#pragma once

#include "server/http/api/route.hpp"

namespace hexhold::server {

/// Has bots try out a map: see docs/maps.md. The routes keep count of their own trials.
ApiRoutes trial_routes();

}  // namespace hexhold::server
