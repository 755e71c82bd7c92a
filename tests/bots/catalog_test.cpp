#include "bots/catalog.hpp"

#include <doctest/doctest.h>

#include "bots/bot.hpp"
#include "bots/strategy.hpp"
#include "rules/catalog.hpp"
#include "rules/core/engine.hpp"

namespace hexhold::test {
namespace {

TEST_CASE("every game has a strategy with features of its own, and trained weights for each") {
  for (const Game* game : catalog()) {
    INFO(game->info().id);
    const bots::Strategy& strategy = bots::strategy_of(*game);
    const std::vector<std::string>& names = strategy.features.names();
    CHECK(names.back().starts_with(std::string{game->info().id} + "."));
    REQUIRE(strategy.network.inputs.size() == names.size());
    for (const bots::Network::Input& input : strategy.network.inputs) {
      INFO(names[input.feature]);
      CHECK(input.weights != bots::Network::Layer{});
    }
  }
}

TEST_CASE("only the random level can play a game that has no strategy") {
  GameInfo info = classic::game().info();
  info.id = "unlisted";
  const classic::Classic unlisted{info};
  SeededRandom random{1};
  const Setup setup{unlisted, 3};
  const State state = start(setup, unlisted.deal(setup, random));
  const Seat seat = waiting(state).front();

  CHECK_FALSE(refusal(state, seat, bots::choose(state, seat, bots::Level::random, {}, random)));
  CHECK_THROWS_WITH(bots::choose(state, seat, bots::Level::normal, {}, random),
                    "bots/catalog.cpp lists no strategy for unlisted");
}

}  // namespace
}  // namespace hexhold::test
