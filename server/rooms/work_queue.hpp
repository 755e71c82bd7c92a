#pragma once

#include <functional>
#include <list>
#include <memory>

#include "server/net/loop.hpp"

namespace hexhold::server {

/// The right to change a room. It passes on when its last copy is gone, so work that waits for the
/// disk keeps it by capturing it, and work that throws cannot leave the room stuck.
using Baton = std::shared_ptr<void>;

/// Runs a room's work one piece at a time, in order.
class WorkQueue {
 public:
  using Work = std::function<void(const Baton&)>;

  explicit WorkQueue(Loop& loop) : loop_{loop} {}

  /// `owner` holds this queue, and is kept alive until the queue is empty.
  void push(std::shared_ptr<void> owner, Work work);

 private:
  void run_next(std::shared_ptr<void> owner);

  Loop& loop_;
  std::list<Work> waiting_;
  bool busy_ = false;
};

}  // namespace hexhold::server
