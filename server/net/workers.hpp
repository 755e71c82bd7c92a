#pragma once

#include <cstdint>
#include <memory>

#include "server/net/loop.hpp"

namespace hexhold::server {

/// A pool of threads, for work that is too slow for the event loop.
class Workers {
 public:
  enum class Priority : std::uint8_t {
    normal,  ///< One to four threads, which leave a core for the loop.
    spare,   ///< As many, but the system puts them last.
    low,  ///< Four threads, so that a long task holds up no short one. The system puts them last.
  };

  explicit Workers(Priority priority = Priority::normal);
  ~Workers();
  Workers(const Workers&) = delete;
  Workers& operator=(const Workers&) = delete;

  /// A task that throws is logged.
  void run(Task task);

  /// Waits for the tasks that have begun. Those that are still queued never run.
  void stop();

 private:
  struct Pool;
  Priority priority_;
  std::unique_ptr<Pool> pool_;
};

}  // namespace hexhold::server
