#pragma once

#include "server/http/api/route.hpp"

namespace hexhold::server {

/// Keeping and sharing players' maps: see docs/maps.md.
ApiRoutes own_map_routes();

}  // namespace hexhold::server
