#pragma once

// The routes under /api/uploads.

#include "server/http/review/review_context.hpp"

namespace hexhold::server {

Continuation<HttpResponse> post_upload(ReviewContext& context, const SharedRequest& request);
Continuation<HttpResponse> delete_upload(ReviewContext& context, const SharedRequest& request,
                                         const std::string& code);

}  // namespace hexhold::server
