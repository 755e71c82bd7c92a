#pragma once

// The routes about one player's games.

#include "server/http/responses.hpp"

namespace hexhold::server {

Continuation<HttpResponse> get_history(const SharedRequest& request);
Continuation<HttpResponse> get_results(const SharedRequest& request);

}  // namespace hexhold::server
