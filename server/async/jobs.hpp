#pragma once

#include <functional>
#include <memory>
#include <stop_token>
#include <string>
#include <vector>

namespace hexhold::server {

/// A piece of background work, such as an analysis or a backup. It counts against the server's
/// limit for as long as anything holds it, and its steps are `InBackground`.
class Job {
 public:
  /// `room` is the code of the game that it is about, if any. It is cancelled when `waiter` stops.
  Job(std::string room, const std::stop_token& waiter);

  const std::string& room() const { return room_; }
  std::stop_token stop_token() const { return source_.get_token(); }
  void cancel() { source_.request_stop(); }

 private:
  std::string room_;
  std::stop_source source_;
  std::stop_callback<std::function<void()>> follow_waiter_;
};

/// Throws RefusalError if the job has been cancelled. Slow work calls it at each move.
void throw_if_cancelled(const std::stop_token& stop);

/// The jobs that are under way. Only the event loop may use it.
class Jobs {
 public:
  explicit Jobs(int max_jobs) : max_jobs_{max_jobs} {}

  bool is_full();
  /// Throws RefusalError if the server has all the jobs that it allows.
  std::shared_ptr<Job> start(std::string room = {}, const std::stop_token& waiter = {});

  void cancel_about(const std::string& room);
  void cancel_all();

 private:
  int max_jobs_;
  std::vector<std::weak_ptr<Job>> jobs_;
};

}  // namespace hexhold::server
