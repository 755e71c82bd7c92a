#include <doctest/doctest.h>

#include <atomic>
#include <future>
#include <thread>

#include "server/rooms/match/bot_driver.hpp"
#include "tests/server/parts/staged.hpp"
#include "tests/storage/temp_folder.hpp"

namespace hexhold::server {
namespace {

/// A room whose one bot is about to roll.
struct RoomWithBot : Staged {
  RoomWithBot(Services& services, const std::string& level) : Staged{{.seats = 4}} {
    settings.bot_delay_ms = 0;
    for (const Seat seat : Seats::first(3)) scene.roll_nothing(seat).play(seat, classic::EndTurn{});
    send(ann, in::AddBot{level});
    start();
    driver = std::make_shared<BotDriver>(services, table,
                                         [this](int, const SeatMove&) { has_bot_moved = true; });
    driver->schedule();
  }

  std::shared_ptr<BotDriver> driver;
  bool has_bot_moved = false;
};

TEST_CASE("experts who take every worker of theirs hold up neither a hard bot nor a person") {
  const test::TempFolder folder;
  Services services{{.data = folder.path().string()}};
  const auto run_until = [&](const bool& is_done) {
    while (!is_done) {
      std::this_thread::sleep_for(1ms);
      services.loop.drain();
    }
  };

  // These stand for experts that think until they are released. The limit only ends a failing test.
  constexpr int more_than_any_pool = 8;
  std::promise<void> release;
  std::atomic<bool> has_one_given_up = false;
  const auto think = [&has_one_given_up, released = release.get_future().share()] {
    if (!has_one_given_up && released.wait_for(1min) == std::future_status::timeout)
      has_one_given_up = true;
    return true;
  };
  for (int i = 0; i < more_than_any_pool; ++i)
    services.dispatcher.run<bool>(OnBotWorker{think, true}, [](const Try<bool>&) {});

  const RoomWithBot with_expert{services, "expert"};
  const RoomWithBot with_hard{services, "hard"};
  run_until(with_hard.has_bot_moved);

  // A person's requests wait for the writer and for the ordinary workers.
  bool is_answered = false;
  services.dispatcher.run<bool>(
      OnWriter{[](storage::Database&) { return OnWorker{[] { return true; }}; }},
      [&](Try<bool> answer) { is_answered = answer.get(); });
  run_until(is_answered);
  CHECK_FALSE(has_one_given_up);
  CHECK_FALSE(with_expert.has_bot_moved);

  release.set_value();
  run_until(with_expert.has_bot_moved);
  services.finish();
}

}  // namespace
}  // namespace hexhold::server
