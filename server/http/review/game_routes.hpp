#pragma once

// The routes under /api/games/CODE/. The analysis is in analysis_jobs.hpp.

#include "server/http/review/review_context.hpp"

namespace hexhold::server {

Continuation<HttpResponse> get_heading(const SharedRequest& request, const std::string& code);
Continuation<HttpResponse> get_replay(ReviewContext& context, const SharedRequest& request,
                                      const std::string& code);
Continuation<HttpResponse> get_statistics(ReviewContext& context, const SharedRequest& request,
                                          const std::string& code);
Continuation<HttpResponse> get_statistics_csv(ReviewContext& context, const SharedRequest& request,
                                              const std::string& code);
Continuation<HttpResponse> get_record(ReviewContext& context, const SharedRequest& request,
                                      const std::string& code);
Continuation<HttpResponse> get_advice(ReviewContext& context, const SharedRequest& request,
                                      const std::string& code);
Continuation<HttpResponse> post_branch(ReviewContext& context, const SharedRequest& request,
                                       const std::string& code);

}  // namespace hexhold::server
