#pragma once

// The routes about one player's games.

#include "server/http/review/lookups.hpp"

namespace hexhold::server {

Leg get_history(const Asked& request);
Leg get_results(const Asked& request);
Leg post_upload(const Asked& request, int most_moves);

}  // namespace hexhold::server
