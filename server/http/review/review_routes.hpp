#pragma once

#include "server/async/concurrency_limiter.hpp"
#include "server/http/review/analysis_jobs.hpp"
#include "server/net/web_server.hpp"
#include "server/services.hpp"

namespace hexhold::server {

/// The players' routes under /api/, which docs/review.md describes.
class ReviewRoutes {
 public:
  explicit ReviewRoutes(Services& services);

  HttpHandler::HeaderCheck check_headers(const HttpRequest& request);
  void handle(HttpRequest request, const Respond& respond);

 private:
  Continuation<HttpResponse> route(const SharedRequest& request);
  Continuation<HttpResponse> route_game(const SharedRequest& request, std::string_view typed_code,
                                        std::string_view part);

  Services& services_;
  AnalysisJobs analyses_;
  ConcurrencyLimiter requests_by_address_;
};

}  // namespace hexhold::server
