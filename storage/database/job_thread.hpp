#pragma once

#include <condition_variable>
#include <functional>
#include <mutex>
#include <optional>
#include <span>
#include <string>
#include <thread>
#include <vector>

#include "storage/database/sqlite.hpp"

namespace hexhold::storage {

/// Hands a task to the thread that asked for the work.
using Deliver = std::function<void(std::function<void()>)>;

struct Job {
  /// Runs inside a transaction, and again if that had to be rolled back.
  std::function<void(Database&)> work;
  /// Exactly one of these is delivered, after the commit or the rollback.
  std::function<void()> succeeded;
  std::function<void(const std::string& reason)> failed;
};

/// A connection with a thread of its own. Jobs run in order, and all that arrive while the disk is
/// busy share the next transaction, and so one sync.
class JobThread {
 public:
  JobThread(Database database, Deliver deliver);
  ~JobThread();
  JobThread(const JobThread&) = delete;
  JobThread& operator=(const JobThread&) = delete;

  void submit(Job job);

  /// Finishes the jobs submitted so far. Later ones fail.
  void stop();

 private:
  using Failure = std::optional<std::string>;

  std::vector<Job> wait_for_batch();
  void run_batch(std::span<Job> batch);
  Failure try_commit(std::span<Job> jobs);
  void report(Job job, Failure failure);

  Database database_;
  Deliver deliver_;
  std::mutex mutex_;
  std::condition_variable wake_;
  std::vector<Job> waiting_;
  bool stopping_ = false;
  std::thread thread_;
};

}  // namespace hexhold::storage
