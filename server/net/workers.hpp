#pragma once

#include <memory>

#include "server/net/loop.hpp"

namespace hexhold::server {

/// A pool of one to four threads, for work that is too slow for the event loop.
class Workers {
 public:
  Workers();
  ~Workers();
  Workers(const Workers&) = delete;
  Workers& operator=(const Workers&) = delete;

  /// A task that throws is logged.
  void run(Task task);

  /// Waits for the tasks that have begun. Those that are still queued never run.
  void stop();

 private:
  struct Pool;
  std::unique_ptr<Pool> pool_;
};

}  // namespace hexhold::server
