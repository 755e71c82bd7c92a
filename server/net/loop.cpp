#include "server/net/loop.hpp"

#include <spdlog/spdlog.h>

#include <boost/asio/basic_waitable_timer.hpp>
#include <boost/asio/executor_work_guard.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/signal_set.hpp>
#include <csignal>
#include <utility>

namespace hexhold::server {

namespace asio = boost::asio;

namespace {

void run_past_exceptions(const Task& run) {
  for (;;) {
    try {
      run();
      return;
    } catch (const std::exception& fault) {
      spdlog::error("A task failed: {}", fault.what());
    }
  }
}

}  // namespace

struct Loop::Parts {
  // Other threads only post to it, so sockets need no locks.
  asio::io_context context{BOOST_ASIO_CONCURRENCY_HINT_UNSAFE_IO};
  asio::signal_set signals{context, SIGINT, SIGTERM};
};

Loop::Loop() : parts_{std::make_unique<Parts>()} {}

Loop::~Loop() = default;

void Loop::run() {
  const auto keep_running = asio::make_work_guard(context());
  run_past_exceptions([this] { context().run(); });
}

void Loop::stop() { context().stop(); }

void Loop::drain() {
  context().restart();
  run_past_exceptions([this] { context().poll(); });
}

void Loop::post(Task task) { asio::post(context(), std::move(task)); }

void Loop::on_stop_signal(Task task) {
  parts_->signals.async_wait([task = std::move(task)](boost::system::error_code error, int) {
    if (!error) task();
  });
}

asio::io_context& Loop::context() { return parts_->context; }

struct Timer::Wait {
  Wait(Loop& loop, Clock::duration delay) : timer{loop.context(), delay} {}

  // Naming the executor's type makes it about half as large.
  asio::basic_waitable_timer<Clock, asio::wait_traits<Clock>, asio::io_context::executor_type>
      timer;
};

void Timer::start(Clock::duration delay, Task task) {
  wait_ = std::make_shared<Wait>(loop_, delay);
  // Asio cannot cancel a wait that has already expired, so the task checks that it is still wanted.
  wait_->timer.async_wait(
      [this, wait = std::weak_ptr{wait_}, task = std::move(task)](boost::system::error_code) {
        if (wait.expired()) return;
        wait_.reset();
        task();
      });
}

}  // namespace hexhold::server
