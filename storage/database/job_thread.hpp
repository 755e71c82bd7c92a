#pragma once

#include <condition_variable>
#include <functional>
#include <memory>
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

/// A connection with a thread of its own. Jobs run in order, and all that arrive together, or
/// while the disk is busy, share a transaction, and so one sync.
class JobThread {
 public:
  JobThread(Database database, Deliver deliver);
  ~JobThread();
  JobThread(const JobThread&) = delete;
  JobThread& operator=(const JobThread&) = delete;

  /// The job starts once the caller's thread has done the other tasks that it has queued by now.
  void submit(Job job);

  /// Finishes the jobs submitted so far. Later ones fail.
  void stop();

 private:
  using Failure = std::optional<std::string>;

  struct Entry {
    Job job;
    Failure failure;
  };
  using Batch = std::vector<Entry>;

  void hand_over();
  Batch wait_for_batch();
  void run_batch(Batch& batch);
  Failure try_commit(std::span<const Entry> entries);
  void report(std::shared_ptr<Batch> batch, std::size_t first = 0);

  Database database_;
  Deliver deliver_;
  std::mutex mutex_;
  std::condition_variable wake_;
  Batch gathered_;  ///< Submitted, and not yet handed to the thread.
  Batch waiting_;
  bool stopping_ = false;
  std::thread thread_;
};

}  // namespace hexhold::storage
