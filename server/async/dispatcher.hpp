#pragma once

#include <exception>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <variant>

#include "server/async/continuation.hpp"
#include "server/net/loop.hpp"
#include "server/net/workers.hpp"
#include "server/refusal.hpp"
#include "storage/store.hpp"

namespace hexhold::server {

/// A request's result, or the exception that ended it.
template <class Result>
struct Try {
  Result result{};
  std::exception_ptr thrown;

  /// Returns the result, or throws the exception.
  Result get() {
    if (thrown) std::rethrow_exception(thrown);
    return std::move(result);
  }
};

/// Runs each step of a Continuation on the thread that it asks for. Socket messages, HTTP requests,
/// bots and maintenance all wait through it.
class Dispatcher {
 public:
  Dispatcher(Loop& loop, storage::Store& store) : loop_{loop}, store_{store} {}

  /// Calls `finish` exactly once, on the loop. Steps that need not wait run before this returns.
  template <class Result>
  void run(Continuation<Result> first, std::function<void(Try<Result>)> finish);

  /// Waits for the workers' current steps. No later step runs on a worker.
  void stop_workers() {
    workers_.stop();
    bot_workers_.stop();
    slow_bot_workers_.stop();
    background_.stop();
  }

 private:
  template <class>
  friend class RunningRequest;

  Loop& loop_;
  storage::Store& store_;
  Workers workers_;
  Workers bot_workers_;
  Workers slow_bot_workers_{Workers::Priority::spare};
  Workers background_{Workers::Priority::low};
};

/// One call of `Dispatcher::run`, from its first step to its result. Every step returns to the loop
/// before the next begins, and is destroyed there, so a step may safely own a room or a connection.
template <class Result>
class RunningRequest : public std::enable_shared_from_this<RunningRequest<Result>> {
 public:
  using Next = Continuation<Result>;

  RunningRequest(Dispatcher& dispatcher, std::function<void(Try<Result>)> finish)
      : dispatcher_{dispatcher}, finish_{std::move(finish)} {}

  void resume(Next next) {
    std::visit([this](auto& step) { this->run(std::move(step)); }, next.next_);
  }

 private:
  using Compute = typename Next::Compute;
  using Cancellable = typename Next::Cancellable;
  using Query = typename Next::Query;
  using Recover = typename Next::Recover;

  static Next catching(const Compute& work) {
    try {
      return work();
    } catch (...) {
      return Next{std::current_exception()};
    }
  }

  void run(Result result) { end({.result = std::move(result)}); }
  void run(const std::exception_ptr& thrown) { end({.thrown = thrown}); }
  void run(const OnLoop<Compute>& step) { resume(catching(step.work)); }
  void run(OnWorker<Compute> step) { run_on(dispatcher_.workers_, std::move(step.work)); }
  void run(OnBotWorker<Compute> step) {
    run_on(step.is_slow ? dispatcher_.slow_bot_workers_ : dispatcher_.bot_workers_,
           std::move(step.work));
  }

  void run(InBackground<Cancellable> step) {
    run_on(dispatcher_.background_, [step = std::move(step)] {
      const std::stop_token stop = step.job->stop_token();
      throw_if_cancelled(stop);
      return step.work(stop);
    });
  }

  void run(OnReader<Query, Recover> step) {
    auto read = [work = std::move(step.work)](storage::Database& database) -> Next {
      try {
        return work(database);
      } catch (const RefusalError&) {
        return Next{std::current_exception()};
      }
    };
    dispatcher_.store_.read(std::move(read), on_success(), on_failure(std::move(step.on_failure)));
  }

  void run(OnWriter<Query, Recover> step) {
    dispatcher_.store_.write(std::move(step.work), on_success(),
                             on_failure(std::move(step.on_failure)));
  }

  void run(WithLock<Compute> step) {
    step.locks.submit(step.key,
                      [self = this->shared_from_this(), work = std::move(step.work)](auto permit) {
                        self->lock_ = std::move(permit);
                        self->resume(catching(work));
                      });
  }

  void run_on(Workers& workers, Compute work) {
    workers.run([self = this->shared_from_this(), work = std::move(work)]() mutable {
      Loop& loop = self->dispatcher_.loop_;
      Next next = catching(work);
      loop.post([self = std::move(self), work = std::move(work), next = std::move(next)]() mutable {
        self->resume(std::move(next));
      });
    });
  }

  auto on_success() {
    return [self = this->shared_from_this()](Next next) { self->resume(std::move(next)); };
  }

  auto on_failure(Recover recover) {
    return
        [self = this->shared_from_this(), recover = std::move(recover)](const std::string& reason) {
          self->resume(catching([&]() -> Next {
            if (!recover) throw storage::Error{reason};
            return recover(reason);
          }));
        };
  }

  void end(Try<Result> outcome) {
    const auto lock = std::move(lock_);  // It is released even if `finish_` throws.
    finish_(std::move(outcome));
  }

  Dispatcher& dispatcher_;
  std::function<void(Try<Result>)> finish_;
  std::shared_ptr<const ConcurrencyLimiter::Permit> lock_;
};

template <class Result>
void Dispatcher::run(Continuation<Result> first, std::function<void(Try<Result>)> finish) {
  std::make_shared<RunningRequest<Result>>(*this, std::move(finish))->resume(std::move(first));
}

}  // namespace hexhold::server
