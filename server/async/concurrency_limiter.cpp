#include "server/async/concurrency_limiter.hpp"

#include <utility>

namespace hexhold::server {

ConcurrencyLimiter::ConcurrencyLimiter(Loop& loop, int max_running, std::size_t max_waiting)
    : loop_{loop}, max_running_{max_running}, max_waiting_{max_waiting} {}

bool ConcurrencyLimiter::submit(const std::string& key, Job job) {
  Queue& queue = (*queues_)[key];
  if (queue.running < max_running_) {
    ++queue.running;
    job(std::make_shared<Permit>(loop_, queues_, key));
    return true;
  }
  if (queue.waiting.size() == max_waiting_) return false;
  queue.waiting.push_back(std::move(job));
  return true;
}

ConcurrencyLimiter::Permit::Permit(Loop& loop, std::weak_ptr<Queues> queues, std::string key)
    : loop_{loop}, queues_{std::move(queues)}, key_{std::move(key)} {}

ConcurrencyLimiter::Permit::~Permit() {
  const std::shared_ptr<Queues> queues = queues_.lock();
  if (!queues) return;
  const auto entry = queues->find(key_);
  Queue& queue = entry->second;
  if (queue.waiting.empty()) {
    if (--queue.running == 0) queues->erase(entry);
    return;
  }
  // The next job is posted, so that it does not start in the middle of the last one's clean-up.
  loop_.post([job = std::move(queue.waiting.front()),
              permit = std::make_shared<Permit>(loop_, queues_, key_)]() mutable {
    job(std::move(permit));
  });
  queue.waiting.pop_front();
}

}  // namespace hexhold::server
