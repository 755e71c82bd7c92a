#include "server/net/workers.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>
#include <boost/asio/post.hpp>
#include <boost/asio/thread_pool.hpp>
#include <thread>
#include <utility>

namespace hexhold::server {

struct Workers::Pool {
  // One core is left for the loop.
  boost::asio::thread_pool threads{std::clamp(std::thread::hardware_concurrency(), 2U, 5U) - 1};
};

Workers::Workers() : pool_{std::make_unique<Pool>()} {}

Workers::~Workers() = default;

void Workers::run(Task task) {
  boost::asio::post(pool_->threads, [task = std::move(task)] {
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
