#include <doctest/doctest.h>

#include <list>
#include <thread>

#include "server/async/dispatcher.hpp"
#include "storage/tables/players/players.hpp"
#include "tests/storage/temp_folder.hpp"

namespace hexhold::server {
namespace {

using HeldPermit = std::shared_ptr<const ConcurrencyLimiter::Permit>;

TEST_CASE("a key has a few jobs under way, the next in order, and holds up no other key") {
  constexpr int max_running = 4;
  constexpr std::size_t max_waiting = 200;
  Loop loop;
  std::list<HeldPermit> held;  // It outlives the limiter, as a connection may.
  ConcurrencyLimiter limiter{loop, max_running, max_waiting};
  std::size_t begun = 0;
  const auto submit = [&](std::size_t number) {
    return limiter.submit("192.0.2.1", [&, number](const HeldPermit& permit) {
      CHECK(number == begun++);
      held.push_back(permit);
    });
  };
  const std::size_t places = max_running + max_waiting;
  for (std::size_t number = 0; number < places; ++number) REQUIRE(submit(number));
  CHECK_FALSE(submit(places));
  CHECK(begun == max_running);

  bool has_other_begun = false;
  limiter.submit("192.0.2.2", [&](const HeldPermit&) { has_other_begun = true; });
  CHECK(has_other_begun);

  while (!held.empty()) {
    CHECK(held.size() <= max_running);
    held.pop_front();
    loop.drain();
  }
  CHECK(submit(places));
  CHECK(begun == places + 1);
}

TEST_CASE("a job waits for the lock, which a job that throws passes on too") {
  Loop loop;
  ConcurrencyLimiter locks{loop, 1};
  HeldPermit held;
  bool has_last_run = false;
  locks.submit("room", [&](const HeldPermit& permit) { held = permit; });
  locks.submit("room", [](const HeldPermit&) { throw std::logic_error{"on purpose"}; });
  locks.submit("room", [&](const HeldPermit&) { has_last_run = true; });
  loop.drain();
  CHECK_FALSE(has_last_run);
  held.reset();
  loop.drain();
  CHECK(has_last_run);
}

struct Dispatching {
  /// Runs the loop until every request has finished. Returns each result, or what it threw.
  std::vector<std::string> run_all(std::vector<Continuation<std::string>> requests) {
    std::vector<std::string> finished;
    const auto finish = [&](Try<std::string> outcome) {
      try {
        finished.push_back(outcome.get());
      } catch (const std::exception& thrown) {
        finished.push_back(std::string{"threw: "} + thrown.what());
      }
    };
    for (auto& request : requests) dispatcher.run<std::string>(std::move(request), finish);
    while (finished.size() < requests.size()) loop.drain();
    return finished;
  }
  std::string run(const Continuation<std::string>& request) { return run_all({request}).front(); }

  test::TempFolder folder;
  Loop loop;
  storage::Store store{folder.path(), [this](Task task) { loop.post(std::move(task)); }};
  Dispatcher dispatcher{loop, store};
  ConcurrencyLimiter locks{loop, 1};
};

constexpr std::array<unsigned char, 1> some_token{1};

std::string stored_name(storage::Database& database) {
  return storage::find_player(database, some_token)
      .value_or(storage::Player{.name = "nobody"})
      .name;
}

TEST_CASE_FIXTURE(Dispatching, "each step runs on the thread that it asks for, after the last") {
  const auto place = [loop_thread = std::this_thread::get_id()]() -> std::string {
    return std::this_thread::get_id() == loop_thread ? " loop" : " elsewhere";
  };
  CHECK(run(OnWriter{[=](storage::Database& writer) {
          storage::add_player(writer, some_token, "Ann");
          return OnReader{[=, trail = place()](storage::Database& reader) {
            return OnWorker{[=, trail = stored_name(reader) + trail + place()] {
              return OnLoop{[=, trail = trail + place()] { return trail + place(); }};
            }};
          }};
        }}) == "Ann elsewhere elsewhere elsewhere loop");
}

TEST_CASE_FIXTURE(Dispatching, "a write that throws stores nothing, and can be recovered from") {
  const auto write = [](storage::Database& database) -> std::string {
    storage::add_player(database, some_token, "Ann");
    throw std::logic_error{"on purpose"};
  };
  const auto recover = [](const std::string& reason) { return "recovered: " + reason; };
  CHECK(run(OnWriter{write}) == "threw: on purpose");
  CHECK(run(OnWriter{write, recover}) == "recovered: on purpose");
  CHECK(run(OnReader{&stored_name}) == "nobody");

  const auto refuse = [](storage::Database&) -> std::string { throw not_in_room(); };
  CHECK(run(OnReader{refuse, recover}) == "threw: Create or join a room first.");
}

TEST_CASE_FIXTURE(Dispatching, "a lock is held through every wait, until its request has failed") {
  const auto slow = [] {
    return OnWorker{[]() -> std::string { throw std::logic_error{"slow"}; }};
  };
  const auto quick = [] { return std::string{"quick"}; };
  const auto elsewhere = [] { return std::string{"another room"}; };
  CHECK(run_all({WithLock{locks, "a", slow}, WithLock{locks, "a", quick},
                 WithLock{locks, "b", elsewhere}}) ==
        std::vector<std::string>{"another room", "threw: slow", "quick"});
}

}  // namespace
}  // namespace hexhold::server
