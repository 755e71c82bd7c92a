// The expert's rollouts, offers and forecasts.

#include <map>

#include "bots/catalog.hpp"
#include "bots/rollout/luck.hpp"
#include "bots/rollout/race.hpp"
#include "bots/search/decision.hpp"
#include "bots/tuning/local_game.hpp"
#include "rules/catalog.hpp"
#include "tests/bots/choice.hpp"

namespace hexhold::test {
namespace {

using namespace classic;

/// The expert with a small share of its work, which is enough to run all of its code.
bots::Skill hasty_expert(const bots::Strategy& strategy) {
  bots::Skill skill = strategy.expert;
  skill.guesses = 1;
  skill.rollouts.work = 300;
  skill.set_up_rollouts.work = 1500;
  return skill;
}

TEST_CASE("an expert plays every game with legal moves, short turns and few offers") {
  constexpr int rounds = is_sanitized ? 3 : 12;
  constexpr int longest_turn = 25;
  for (const Game* game : catalog()) {
    INFO(game->info().id);
    const Setup setup{*game, game->info().usual_seats};
    const bots::Strategy& strategy = bots::strategy_of(*game);
    SeededRandom random{1};
    bots::LocalGame local{setup, game->deal(setup, random)};
    const State& state = local.state();
    std::array<int, max_seats> last_asked{};  // in which round
    std::map<int, int> moves_by_turn;
    while (!state.outcome && state.turn.round <= rounds) {
      const Seat seat = bots::next_to_move(state, state.playing).value();
      const bots::Skill skill = seat == red ? hasty_expert(strategy) : strategy.normal;
      const Move move =
          bots::guess_and_decide(state, seat, strategy, skill, local.memory(), random);
      if (seat == red && state.turn.number > 0)
        REQUIRE(++moves_by_turn[state.turn.number] < longest_turn);
      Chance chance{random};
      REQUIRE_FALSE(local.play(seat, move, chance));
      if (seat != red || !move.is<OfferTrade>()) continue;
      for (const Seat rival : state.offers.back().to) {
        const int last = std::exchange(last_asked[index(rival)], state.turn.round);
        CHECK((last == 0 || state.turn.round - last >= setup.seats - 1));
      }
    }
  }
}

TEST_CASE("an expert asks one rival for the card that completes a city") {
  Scene game{classic::game()};
  game.settlement(red, "0,0,N")
      .hand(red, {.lumber = 1, .brick = 1, .wool = 1, .grain = 2, .ore = 2});
  game.settlement(blue, "0,2,S").hand(blue, {.ore = 6}).roll_nothing(red);

  const Move move = choice(game, red, Level::expert);
  REQUIRE(move.is<OfferTrade>());
  CHECK(move.as<OfferTrade>().get[Good::ore] > 0);
  game.play(red, move);
  CHECK(game.state.offers.back().to == Seats{blue});
  game.play(blue, AcceptTrade{0});
  CHECK(choice(game, red, Level::expert) == ConfirmTrade{0, blue});
}

TEST_CASE("rollouts overrule a search that misjudges a plan, unless their work runs out") {
  Scene game{classic::game(), {.dealt = true}};
  game.settlement(red, "0,0,N")
      .settlement(red, "0,2,S")
      .hand(red, {.wool = 4, .grain = 2, .ore = 3});
  game.state.steps.pop_back();  // the roll
  const Moves legal = legal_moves(game.state, red);
  const Move city = *std::ranges::find_if(legal, &Move::is<BuildCity>);
  const std::vector<bots::Plan> plans{{{EndTurn{}}, 0.01}, {{city}, 0}};

  const bots::Strategy& strategy = bots::strategy_of(classic::game());
  bots::Skill skill = strategy.expert;
  CHECK(bots::best_plan(plans, game.state, red, strategy, skill, {}) == 1);
  skill.rollouts.work = 10;
  CHECK(bots::best_plan(plans, game.state, red, strategy, skill, {}) == 0);
}

TEST_CASE("two rollouts with one seed get the same rolls, though one draws a card") {
  Scene game{classic::game()};
  game.hand(red, {.wool = 1, .grain = 1, .ore = 1}).roll_nothing(red);
  const auto rolls_after = [&](bool buys, std::uint64_t seed) {
    State state = game.state;
    bots::RolloutLuck luck{seed};
    if (buys) luck.play(state, red, BuyCard{});
    while (state.turn.number < game.state.turn.number + 20) {
      const Seat seat = waiting(state).front();
      luck.play(state, seat, default_move(state, seat).value());
    }
    return state.rolls;
  };
  CHECK(rolls_after(true, 1) == rolls_after(false, 1));
  CHECK(rolls_after(false, 1) != rolls_after(false, 2));
}

TEST_CASE(
    "a forecaster has trained weights for all its features, and writes them as it read them") {
  for (const char* id : {"solitaire", "escape"}) {
    const bots::Strategy& strategy = bots::strategy_of(*find_game(id));
    const bots::Forecaster& forecaster = *strategy.forecaster;
    for (const bots::Network& network : strategy.forecast_networks)
      for (const bots::Network::Input& input : network.inputs)
        CHECK(input.weights != bots::Network::Layer{});
    const std::string text = forecaster.format(strategy.forecast_networks);
    CHECK(forecaster.format(forecaster.parse(text)) == text);
    CHECK_THROWS(forecaster.parse(text.substr(0, text.find("\n\n"))));
  }
}

}  // namespace
}  // namespace hexhold::test
