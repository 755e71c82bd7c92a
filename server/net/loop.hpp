#pragma once

#include <chrono>
#include <functional>
#include <memory>
#include <optional>

namespace boost::asio {
class io_context;  // NOLINT(readability-identifier-naming): Asio's name
}

namespace hexhold::server {

using Task = std::function<void()>;
using Clock = std::chrono::steady_clock;

inline Clock::duration from_seconds(double seconds) {
  return std::chrono::duration_cast<Clock::duration>(std::chrono::duration<double>{seconds});
}

/// The earlier of two deadlines, either of which may be missing.
inline std::optional<Clock::time_point> earliest(std::optional<Clock::time_point> a,
                                                 std::optional<Clock::time_point> b) {
  return !a || (b && *b < *a) ? b : a;
}

/// The event loop: the one thread on which sockets, sessions and rooms run.
class Loop {
 public:
  Loop();
  ~Loop();
  Loop(const Loop&) = delete;
  Loop& operator=(const Loop&) = delete;

  /// Runs tasks until `stop`. A task that throws is logged, and the rest go on.
  void run();
  void stop();

  /// Runs whatever is ready without waiting for more, even after `stop`.
  void drain();

  /// Queues a task. The only member that other threads may call.
  void post(Task task);

  /// Runs the task at the first SIGINT or SIGTERM.
  void on_stop_signal(Task task);

  boost::asio::io_context& context();

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

/// Runs one task on the loop after a delay, unless it is cancelled, restarted or destroyed first.
class Timer {
 public:
  explicit Timer(Loop& loop) : loop_{loop} {}
  Timer(const Timer&) = delete;
  Timer& operator=(const Timer&) = delete;

  void start(Clock::duration delay, Task task);
  void cancel() { wait_.reset(); }

 private:
  struct Wait;
  Loop& loop_;
  std::shared_ptr<Wait> wait_;
};

}  // namespace hexhold::server
