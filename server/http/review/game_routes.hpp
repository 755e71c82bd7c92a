#pragma once

// The routes under /api/games/CODE/. The analysis is in analysis_jobs.hpp.

#include "server/http/responses.hpp"

namespace hexhold::server {

Continuation<HttpResponse> get_replay(const SharedRequest& request, const std::string& code);
Continuation<HttpResponse> get_statistics(const SharedRequest& request, const std::string& code);
Continuation<HttpResponse> get_statistics_csv(const SharedRequest& request,
                                              const std::string& code);
Continuation<HttpResponse> get_record(const SharedRequest& request, const std::string& code);
Continuation<HttpResponse> get_advice(const SharedRequest& request, const std::string& code);
Continuation<HttpResponse> post_branch(const SharedRequest& request, const std::string& code);

}  // namespace hexhold::server
