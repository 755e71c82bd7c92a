#pragma once

#include "server/async/concurrency_limiter.hpp"
#include "server/http/review/analysis_jobs.hpp"
#include "server/net/web_server.hpp"

namespace hexhold::server {

/// The players' routes under /api/: see docs/review.md.
class Api {
 public:
  Api(Services& services, Relay& relay);

  Site::Screening screen(const HttpRequest& request);
  void handle(HttpRequest request, const Respond& respond);

 private:
  void run(const Asked& request, const Turnstile::Turn& turn, const Respond& respond);
  Leg route(const Asked& request);
  Leg route_game(const Asked& request, std::string_view typed_code, std::string_view part);

  Password& password_;
  Limits& limits_;
  int most_moves_;
  Relay& relay_;
  Analyses analyses_{relay_};
  Turnstile turnstile_;
};

}  // namespace hexhold::server
