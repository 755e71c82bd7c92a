#include "server/rooms/work_queue.hpp"

#include <utility>

namespace hexhold::server {

void WorkQueue::push(std::shared_ptr<void> owner, Work work) {
  waiting_.push_back(std::move(work));
  if (!std::exchange(busy_, true)) run_next(std::move(owner));
}

void WorkQueue::run_next(std::shared_ptr<void> owner) {
  const Work work = std::move(waiting_.front());
  waiting_.pop_front();
  work(Baton{this, [owner = std::move(owner)](WorkQueue* queue) {
               if (queue->waiting_.empty())
                 queue->busy_ = false;
               else
                 queue->loop_.post([queue, owner] { queue->run_next(owner); });
             }});
}

}  // namespace hexhold::server
