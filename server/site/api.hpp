#pragma once

#include "server/net/web_server.hpp"
#include "server/site/analyses.hpp"

namespace hexhold::server {

/// Everything under /api/: see docs/review.md.
class Api {
 public:
  explicit Api(Services& services);

  Site::Screening screen(const HttpRequest& request);
  void handle(HttpRequest request, const Respond& respond);

 private:
  Leg route(const Asked& request);
  Leg route_game(const Asked& request, std::string_view typed_code, std::string_view part);

  Limits& limits_;
  Relay relay_;
  Analyses analyses_{relay_};
};

}  // namespace hexhold::server
