// How long a person waits for bots: see docs/performance.md.

#include <doctest/doctest.h>

#include <algorithm>
#include <chrono>
#include <future>
#include <vector>

#include "tests/bench/report.hpp"
#include "tests/server/support/guest.hpp"

namespace hexhold::bench {
namespace {

/// A person's opponents, and how long they may keep the person waiting.
struct Opponents {
  const char* description;
  std::size_t bots;
  test::Json options;
  double target_seconds;
};

/// Plays a game as a person who never hesitates, and gives the seconds from the end of each of
/// their turns until they may roll again.
std::vector<double> waits_in_one_game(const test::Server& server, const Opponents& opponents) {
  using Time = std::chrono::steady_clock;
  constexpr std::size_t most_rounds = 20;
  test::Table table{server, {"Ann"}, test::Words(opponents.bots, "hard"), opponents.options};
  test::Guest& ann = table[0];
  ann.order("change_settings", {{"bot_pace", "fastest"}, {"auto_pass", true}});
  table.start();

  std::vector<double> waits;
  std::optional<Time::time_point> turn_ended;
  while (!ann.last.contains("outcome") && waits.size() < most_rounds) {
    if (turn_ended && !ann.legal("roll").empty()) {
      waits.push_back(std::chrono::duration<double>{Time::now() - *turn_ended}.count());
      turn_ended.reset();
    }
    // Either move may be refused, if a bot has moved meanwhile.
    if (const auto declines = ann.legal("decline_trade"); !declines.empty()) {
      ann.settle(test::Guest::message_for(declines.front()));
    } else if (ann.is_asked()) {
      const test::Json move = table.eager_move(ann);
      if (move.at("type") == "end_turn" && ann.view.at("turn").at("seat") == 0)
        turn_ended = Time::now();
      ann.settle(test::Guest::message_for(move));
    } else {
      ann.expect("update");
    }
  }
  return waits;
}

TEST_CASE("the wait between turns") {
  constexpr std::size_t games = 4;
  const std::vector<Opponents> tables{
      {"three hard bots", 3, test::Json::object(), 6},
      {"five, with paired turns", 5, {{"extra_building", "paired"}}, 12},
      {"five, with the special phase", 5, test::Json::object(), 12}};
  const test::Server server{{"--no-rate-limits"}};

  // Bots spend nearly all their time pausing, so the games hardly slow each other.
  std::vector<std::future<std::vector<double>>> played;
  for (const Opponents& opponents : tables)
    for (std::size_t game = 0; game < games; ++game)
      played.push_back(
          std::async(std::launch::async, waits_in_one_game, std::cref(server), opponents));

  for (auto next = played.begin(); const Opponents& opponents : tables) {
    std::vector<double> waits;
    for (std::size_t game = 0; game < games; ++game)
      std::ranges::copy((next++)->get(), std::back_inserter(waits));
    std::ranges::sort(waits);
    const double median = waits.at(waits.size() / 2);
    report(fmt::format("wait between turns: {}", opponents.description),
           fmt::format("{:.1f} s; longest of {}: {:.1f} s", median, waits.size(), waits.back()),
           fmt::format("median at most {} s", opponents.target_seconds),
           median <= opponents.target_seconds);
  }
}

}  // namespace
}  // namespace hexhold::bench
