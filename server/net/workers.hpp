#pragma once

#include <memory>

#include "server/net/loop.hpp"

namespace hexhold::server {

/// A few threads for work that is too slow for the loop. Each room has at most one task here at a
/// time, which bounds the queue and shares the threads fairly.
class Workers {
 public:
  Workers();
  ~Workers();
  Workers(const Workers&) = delete;
  Workers& operator=(const Workers&) = delete;

  /// A task that throws is logged.
  void run(Task task);

  /// Waits for the tasks that have begun. No other will run.
  void stop();

 private:
  struct Pool;
  std::unique_ptr<Pool> pool_;
};

}  // namespace hexhold::server
