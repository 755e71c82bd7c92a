#include "server/net/workers.hpp"

#include <spdlog/spdlog.h>
#include <unistd.h>

#include <algorithm>
#include <boost/asio/post.hpp>
#include <boost/asio/thread_pool.hpp>
#include <thread>
#include <utility>

namespace hexhold::server {

namespace {

unsigned thread_count(Workers::Priority priority) {
  if (priority == Workers::Priority::low) return 4;
  return std::clamp(std::thread::hardware_concurrency(), 2U, 5U) - 1;
}

/// On Linux each thread has a niceness of its own. This one gets a third of what others get of a
/// busy core: any less, and a machine that is always busy would starve it.
void lower_thread_priority() { [[maybe_unused]] thread_local const int niceness = nice(5); }

}  // namespace

struct Workers::Pool {
  explicit Pool(unsigned count) : threads{count} {}

  boost::asio::thread_pool threads;
};

Workers::Workers(Priority priority)
    : priority_{priority}, pool_{std::make_unique<Pool>(thread_count(priority))} {}

Workers::~Workers() = default;

void Workers::run(Task task) {
  boost::asio::post(pool_->threads, [priority = priority_, task = std::move(task)] {
    if (priority != Priority::normal) lower_thread_priority();
    try {
      task();
    } catch (const std::exception& fault) {
      spdlog::error("A worker's task failed: {}", fault.what());
    }
  });
}

void Workers::stop() {
  pool_->threads.stop();
  pool_->threads.join();
}

}  // namespace hexhold::server
