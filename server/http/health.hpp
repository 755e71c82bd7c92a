#pragma once

#include "server/net/http.hpp"
#include "server/net/loop.hpp"
#include "storage/store.hpp"

namespace hexhold::server {

/// Says whether a move could be stored, by storing something.
class Health {
 public:
  explicit Health(storage::Store& store) : store_{store} {}

  void report(const Respond& respond);

 private:
  storage::Store& store_;
  Clock::time_point proven_until_;
  bool is_failing_ = false;
};

}  // namespace hexhold::server
