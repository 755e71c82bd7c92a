#pragma once

// The server's one way of waiting. A function that needs the disk or a worker does not block: it
// returns the next step and says where that must run, and the Dispatcher takes it there.
//
//     Continuation<Done> list_rooms(Client& client) {
//       return OnReader{[&client, player = client.player.id](Database& database) {
//         return OnLoop{[&client, list = read_room_list(database, player)] {
//           client.send(list);
//           return Done{};
//         }};
//       }};
//     }
//
// Coroutines would read better, but g++ 12 silently miscompiles some uses of `co_await`.

#include <exception>
#include <functional>
#include <memory>
#include <stop_token>
#include <string>
#include <utility>
#include <variant>

#include "server/async/concurrency_limiter.hpp"
#include "server/async/jobs.hpp"
#include "storage/database/sqlite.hpp"

namespace hexhold::server {

/// The result of work that has nothing to return.
struct Done {};

/// Runs `work()` on the event loop, which alone may touch sockets, sessions and rooms.
template <class Work>
struct OnLoop {
  Work work;
};

/// Runs `work()` on a worker thread, for a computation that is too slow for the loop.
template <class Work>
struct OnWorker {
  Work work;
};

/// Runs `work()` on one of the bots' own workers, so that no review keeps a bot waiting.
template <class Work>
struct OnBotWorker {
  Work work;
  bool is_slow = false;  ///< Slow work has workers of its own, so that it holds up no quick bot.
};

/// Runs `work(stop_token)` on a background thread, which yields to all the others, for whatever can
/// take more than a moment. Once the job is cancelled the step does not begin, and work that has
/// begun should end at its next `throw_if_cancelled`.
template <class Work>
struct InBackground {
  std::shared_ptr<Job> job;
  Work work;
};

/// Runs `work(Database&)` on the thread that reads the database. If it throws anything but a
/// RefusalError, `on_failure(reason)` runs on the loop. Without one, a storage::Error is thrown.
template <class Work, class OnFailure = std::nullptr_t>
struct OnReader {
  Work work;
  OnFailure on_failure{};
};

/// Runs `work(Database&)` in a write transaction. What it returns follows only once the
/// transaction is synced to disk. If it throws, nothing is stored, and it fails as a read does.
template <class Work, class OnFailure = std::nullptr_t>
struct OnWriter {
  Work work;
  OnFailure on_failure{};
};

/// Waits for the lock with this key, then runs `work()` on the loop. The lock is held until the
/// whole request has its result or its exception.
template <class Work>
struct WithLock {
  ConcurrencyLimiter& locks;
  std::string key;
  Work work;
};

/// What is left to do of a request: nothing but its result, or one of the steps above.
template <class Result>
class Continuation {
 public:
  Continuation(Result result) : next_{std::move(result)} {}

  template <class Work>
  Continuation(OnLoop<Work> step) : next_{OnLoop<Compute>{std::move(step.work)}} {}
  template <class Work>
  Continuation(OnWorker<Work> step) : next_{OnWorker<Compute>{std::move(step.work)}} {}
  template <class Work>
  Continuation(OnBotWorker<Work> step)
      : next_{OnBotWorker<Compute>{std::move(step.work), step.is_slow}} {}
  template <class Work>
  Continuation(InBackground<Work> step)
      : next_{InBackground<Cancellable>{std::move(step.job), std::move(step.work)}} {}
  template <class Work, class OnFailure>
  Continuation(OnReader<Work, OnFailure> step)
      : next_{OnReader<Query, Recover>{std::move(step.work), std::move(step.on_failure)}} {}
  template <class Work, class OnFailure>
  Continuation(OnWriter<Work, OnFailure> step)
      : next_{OnWriter<Query, Recover>{std::move(step.work), std::move(step.on_failure)}} {}
  template <class Work>
  Continuation(WithLock<Work> step)
      : next_{WithLock<Compute>{step.locks, std::move(step.key), std::move(step.work)}} {}

 private:
  template <class>
  friend class RunningRequest;

  using Compute = std::function<Continuation()>;
  using Cancellable = std::function<Continuation(const std::stop_token&)>;
  using Query = std::function<Continuation(storage::Database&)>;
  using Recover = std::function<Continuation(const std::string& reason)>;

  explicit Continuation(std::exception_ptr thrown) : next_{std::move(thrown)} {}

  std::variant<Result, std::exception_ptr, OnLoop<Compute>, OnWorker<Compute>, OnBotWorker<Compute>,
               InBackground<Cancellable>, OnReader<Query, Recover>, OnWriter<Query, Recover>,
               WithLock<Compute>>
      next_;
};

}  // namespace hexhold::server
