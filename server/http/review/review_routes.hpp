#pragma once

#include "server/async/concurrency_limiter.hpp"
#include "server/http/review/analysis_jobs.hpp"
#include "server/http/review/review_context.hpp"
#include "server/net/web_server.hpp"

namespace hexhold::server {

/// The players' routes under /api/, which docs/review.md describes.
class ReviewRoutes {
 public:
  ReviewRoutes(Services& services, RoomRegistry& rooms);

  HttpHandler::HeaderCheck check_headers(const HttpRequest& request);
  void handle(HttpRequest request, const Respond& respond);

 private:
  Continuation<HttpResponse> route(const SharedRequest& request);
  Continuation<HttpResponse> route_game(const SharedRequest& request, const std::string& code,
                                        std::string_view part);

  Services& services_;
  ReviewContext context_;
  AnalysisJobs analyses_;
  ConcurrencyLimiter requests_by_address_;
};

}  // namespace hexhold::server
