#pragma once

// /api/games/CODE/retry, with which a player tries another move in a finished game.

#include "server/http/review/review_context.hpp"

namespace hexhold::server {

Continuation<HttpResponse> get_retry(ReviewContext& context, const SharedRequest& request,
                                     const std::string& code);
Continuation<HttpResponse> post_retry(ReviewContext& context, const SharedRequest& request,
                                      const std::string& code);

}  // namespace hexhold::server
