#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <list>
#include <memory>
#include <string>
#include <unordered_map>

#include "server/net/loop.hpp"

namespace hexhold::server {

/// Lets only so many jobs with the same key run at once, and queues the others in order. With a
/// limit of one it is a lock for each key. Only the event loop may use it.
class ConcurrencyLimiter {
 public:
  class Permit;
  using Job = std::function<void(std::shared_ptr<const Permit>)>;

  ConcurrencyLimiter(Loop& loop, int max_running, std::size_t max_waiting = SIZE_MAX);

  /// Starts `job` at once if a permit is free, and otherwise when one is released. Returns false,
  /// and drops the job, if too many are waiting already.
  bool submit(const std::string& key, Job job);

 private:
  struct Queue {
    int running = 0;
    std::list<Job> waiting;
  };
  using Queues = std::unordered_map<std::string, Queue>;

  Loop& loop_;
  int max_running_;
  std::size_t max_waiting_;
  std::shared_ptr<Queues> queues_ = std::make_shared<Queues>();  ///< Idle keys have no entry.
};

/// A job counts as running until its permit is destroyed, so one that throws releases it too.
class ConcurrencyLimiter::Permit {
 public:
  Permit(Loop& loop, std::weak_ptr<Queues> queues, std::string key);
  ~Permit();
  Permit(const Permit&) = delete;
  Permit& operator=(const Permit&) = delete;

 private:
  Loop& loop_;
  /// Weak, because a connection may still hold its permit after the limiter has been destroyed.
  std::weak_ptr<Queues> queues_;
  std::string key_;
};

}  // namespace hexhold::server
