#include <set>

#include "bots/catalog.hpp"
#include "bots/search/beam_search.hpp"
#include "tests/bots/choice.hpp"

namespace hexhold::test {
namespace {

using namespace classic;

TEST_CASE("a normal bot builds a city when it can") {
  Scene game{classic::game()};
  game.settlement(red, "0,0,N").hand(red, {.grain = 2, .ore = 3}).roll_nothing(red);
  CHECK(choice(game, red) == BuildCity{game.corner("0,0,N")});
}

TEST_CASE("a normal bot trades with the bank for the last card of a city") {
  Scene game{classic::game()};
  game.settlement(red, "0,0,N").hand(red, {.wool = 4, .grain = 2, .ore = 2}).roll_nothing(red);
  CHECK(choice(game, red) == TradeBank{{.wool = 4}, {.ore = 1}});
}

TEST_CASE("a normal bot robs a rival's rich hex and not its own") {
  Scene game{classic::game()};
  game.robber("0,2").tile("0,0", Terrain::mountains, 6).tile("2,-2", Terrain::fields, 8);
  game.city(blue, "0,0,S").hand(blue, {.ore = 1}).city(red, "2,-2,N").roll(red, 3, 4);
  CHECK(choice(game, red) == MoveRobber{game.hex("0,0"), blue});
}

TEST_CASE("a normal bot keeps a city's cards when it discards") {
  Scene game{classic::game()};
  game.settlement(red, "0,0,N").hand(red, {.wool = 5, .grain = 2, .ore = 3}).roll(red, 3, 4);
  CHECK(choice(game, red) == Discard{{.wool = 5}});
}

TEST_CASE("an easy bot always builds, but not always in the best place") {
  Scene game{classic::game(), {.opening = true, .dealt = true}};
  std::set<Corner> picked;
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    SeededRandom random{seed};
    const Corner corner =
        bots::choose(game.state, red, Level::easy, {}, random).as<BuildSettlement>().corner;
    CHECK(game.state.board.pips((*game.state.island)[corner].hexes) >= 7);
    picked.insert(corner);
  }
  CHECK(picked.size() > 2);
}

/// Red has rolled, and is one city short of a win.
Scene one_city_short() {
  Scene game{classic::game(), {.options = {{options::points_to_win, 8}}, .dealt = true}};
  game.city(red, "0,-2,N").city(red, "0,2,S").city(red, "-2,0,N").settlement(red, "2,0,S");
  game.state.steps.pop_back();  // the roll, which would pay out on a dealt island
  return game;
}

TEST_CASE("hard and expert bots find a win that takes four moves") {
  for (const Level level : {Level::hard, Level::expert}) {
    Scene game = one_city_short();
    game.hand(red, {.wool = 12, .grain = 1, .ore = 1});
    for (int moves = 0; moves < 4; ++moves) game.play(red, choice(game, red, level));
    CHECK(game.winners() == Seats{red});
  }
}

TEST_CASE("a hard bot names the resource that the others must hold, given what the bank lacks") {
  for (const Good hoarded : {Good::ore, Good::wool}) {
    Scene game = one_city_short();
    game.cards(red, {Card::monopoly}).hand(red, {.grain = 2, .ore = 2});
    game.hand(blue, Goods::of(hoarded, 3)).hand(white, Goods::of(hoarded, 1));
    CHECK(choice(game, red, Level::hard) == PlayMonopoly{hoarded});
  }
}

TEST_CASE("a search that reuses the robber's best moves finds as good a turn with less work") {
  Scene game = one_city_short();
  game.settlement(blue, "0,0,N").cards(red, {Card::knight}).hand(red, {.lumber = 2, .brick = 2});
  const bots::Strategy& strategy = bots::strategy_of(classic::game());
  const auto best_value_and_work = [&](bool reuses) {
    int valued = 0;
    const bots::ValueFunction value_of = [&](const State& state) {
      ++valued;
      return strategy.evaluator->value(state, red);
    };
    SeededRandom random{1};
    bots::BeamSearch search{
        strategy, value_of, red, {.depth = 3, .width = 3, .reuses_follow_ups = reuses}, random};
    const auto plans = search.plans_for(game.state, search.candidates(game.state));
    return std::pair{std::ranges::max(plans, {}, &bots::Plan::value).value, valued};
  };
  const auto [value, work] = best_value_and_work(false);
  const auto [quick_value, quick_work] = best_value_and_work(true);
  CHECK(quick_value == value);
  CHECK(quick_work < work * 3 / 4);
}

TEST_CASE("a bot robs alike whoever holds the hidden cards") {
  const auto robbing = [](const Goods& blues, const Goods& whites, Level level) {
    Scene game{classic::game()};
    game.robber("0,2").settlement(red, "-2,0,N").hand(red, {.grain = 2, .ore = 2});
    game.settlement(blue, "0,0,N").hand(blue, blues).settlement(white, "0,0,S").hand(white, whites);
    return choice(game.roll(red, 3, 4), red, level);
  };
  for (const Level level : bots::levels())
    CHECK(robbing({.ore = 2}, {.wool = 2}, level) == robbing({.wool = 2}, {.ore = 2}, level));
}

}  // namespace
}  // namespace hexhold::test
