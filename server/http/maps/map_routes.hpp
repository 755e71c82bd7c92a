#pragma once

#include "server/http/api/route.hpp"

namespace hexhold::server {

/// The lobby's list of maps, and the editor's templates and checks.
ApiRoutes map_routes();

}  // namespace hexhold::server
