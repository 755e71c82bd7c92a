#pragma once

#include "server/async/continuation.hpp"
#include "server/net/http.hpp"
#include "server/net/loop.hpp"

namespace hexhold::server {

/// Serves /healthz. It learns whether a move could be stored by storing something.
class Health {
 public:
  Continuation<HttpResponse> get();

 private:
  Clock::time_point healthy_until_;
  bool is_failing_ = false;
};

}  // namespace hexhold::server
