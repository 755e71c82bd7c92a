// What must hold of the bots in every game of the catalog, by seeded play.

#include <numeric>

#include "bots/catalog.hpp"
#include "bots/search/decision.hpp"
#include "bots/tuning/local_game.hpp"
#include "bots/tuning/options.hpp"
#include "bots/win_chances.hpp"
#include "rules/catalog.hpp"
#include "tests/bots/choice.hpp"

namespace hexhold::test {
namespace {

using bots::LocalGame;

/// Each game at its usual table, and then the largest table and two sea maps.
std::vector<Setup> every_setup() {
  std::vector<Setup> setups;
  for (const Game* game : catalog()) setups.emplace_back(*game, game->info().usual_seats);
  setups.emplace_back(classic::game(), max_seats);
  setups.push_back(bots::setup_for(*find_game("seafarers"), 3, {.maps = {"fog"}}, 0));
  setups.push_back(bots::setup_for(*find_game("cities_knights"), 3, {.maps = {"new_shores"}}, 0));
  return setups;
}

/// Plays until the game is over, or long enough, and calls `check` before each move.
template <class Check>
void play_every_game(int moves, Check check) {
  for (const Setup& setup : every_setup()) {
    INFO(setup.game->info().id, " for ", setup.seats);
    SeededRandom random{1};
    LocalGame local{setup, setup.game->deal(setup, random)};
    const State& state = local.state();
    for (int made = 0; made < moves && !state.outcome; ++made) {
      const Seat seat = bots::next_to_move(state, state.playing).value();
      const Move move = bots::choose(state, seat, Level::normal, local.memory(), random);
      check(local, seat, move, made);
      Chance chance{random};
      REQUIRE_FALSE(local.play(seat, move, chance));
    }
  }
}

TEST_CASE("no level reads a secret: other hidden hands bring the same legal choice") {
  SeededRandom shuffler{2};
  int changed = 0;
  play_every_game(300, [&](const LocalGame& local, Seat seat, const Move& /*move*/, int made) {
    if (made % 13 != 12) return;
    const State& state = local.state();
    const State other = redraw_secrets(state, seat, shuffler, local.memory().counted_by(seat));
    for (const Seat rival : state.playing)
      if (other[rival].hand != state[rival].hand || other[rival].cards != state[rival].cards)
        ++changed;

    const bool asks_expert = is_sanitized ? made == 51 : made % 39 == 12;  // It takes far longer.
    for (const Level level : bots::levels()) {
      if (level == Level::expert && !asks_expert) continue;
      SeededRandom first{3};
      SeededRandom second{3};
      const Move move = bots::choose(state, seat, level, local.memory(), first);
      CHECK_FALSE(refusal(state, seat, move));
      CHECK(move == bots::choose(other, seat, level, local.memory(), second));
    }
  });
  CHECK(changed > 30);
}

TEST_CASE("counted cards are really held") {
  play_every_game(500,
                  [&](const LocalGame& local, Seat /*mover*/, const Move& /*move*/, int /*made*/) {
                    const State& state = local.state();
                    for (const Seat viewer : state.playing) {
                      const Counted& counted = local.memory().counted_by(viewer);
                      for (const Seat seat : state.playing)
                        REQUIRE(state[seat].hand.holds(counted[index(seat)]));
                      // A seat sees all that happens to its own hand, so no event that moves a card
                      // is missed.
                      REQUIRE(counted[index(viewer)].cards() == state[viewer].hand.cards());
                    }
                  });
}

TEST_CASE("at a table of bots, a seat has at most one offer a round to answer") {
  for (const Game* game : catalog()) {
    for (const int seats : {4, 6, 8}) {
      if (seats > game->info().max_seats || (seats > 6 && game != &classic::game())) continue;
      INFO(game->info().id, " for ", seats);
      SeededRandom random{1};
      Setup setup{*game, seats};
      // The limit is an average, and a table of six can reach 13 points in nine rounds.
      if (game->info().id == "cities_knights") setup.set(classic::options::points_to_win, 20);
      LocalGame local{setup, game->deal(setup, random)};
      const State& state = local.state();
      std::array<int, max_seats> asked{};
      constexpr int rounds = 15;
      while (!state.outcome && state.turn.round <= rounds) {
        const Seat seat = bots::next_to_move(state, state.playing).value();
        const Level level = std::array{Level::hard, Level::normal, Level::easy}[index(seat) % 3];
        const bots::Strategy& strategy = bots::strategy_of(*game);
        bots::Skill skill = strategy.skill_at(level);
        skill.budget = {};  // The limit does not depend on the search, which takes the time.
        const Move move =
            bots::guess_and_decide(state, seat, strategy, skill, local.memory(), random);
        Chance chance{random};
        REQUIRE_FALSE(local.play(seat, move, chance));
        if (move.is<classic::OfferTrade>())
          for (const Seat addressee : state.offers.back().to) ++asked[index(addressee)];
      }
      CHECK(std::ranges::max(asked) <= std::min(rounds, state.turn.round));
      const bool allows_trade = !classic::rules(state).parameters().player_trade_refusal;
      CHECK((std::ranges::max(asked) > 0) == allows_trade);
    }
  }
}

TEST_CASE("chances to win are shares of one win, or the team's own") {
  SeededRandom random{4};
  play_every_game(200, [&](const LocalGame& local, Seat /*seat*/, const Move& /*move*/, int made) {
    if (made % 41 != 40) return;
    const State& state = local.state();
    const bots::Chances chances = bots::win_chances(state, random);
    for (const Seat seat : state.playing) CHECK(chances[index(seat)] > 0);
    if (bots::is_cooperative(state.game()))
      CHECK(chances[0] == chances[1]);
    else
      CHECK(std::accumulate(chances.begin(), chances.end(), 0.0) <= 1);
  });
}

TEST_CASE("a seat that can win this turn is rated certain, and a leader above the rest") {
  Scene game{classic::game(), {.round = 15, .dealt = true}};
  game.city(red, "0,-2,N").city(red, "0,2,S").city(red, "-2,0,N");
  game.settlement(red, "2,0,S").settlement(red, "0,0,N");
  game.settlement(blue, "0,0,S").settlement(orange, "2,-2,N").settlement(white, "-2,2,S");
  SeededRandom random{1};
  CHECK(bots::win_chances(game.state, random)[0] > 0.8);

  game.cards(red, {Card::chapel}).hand(red, {.grain = 2, .ore = 3}).state.steps.pop_back();
  CHECK(bots::win_chances(game.state, random) == bots::Chances{1});
}

TEST_CASE("a good offer counts for part of its gain until it is accepted") {
  Scene game{classic::game(), {.round = 5, .dealt = true}};
  game.settlement(red, "0,0,N").settlement(blue, "0,2,S").state.steps.pop_back();
  game.hand(red, {.grain = 5, .ore = 2}).hand(blue, {.ore = 4});
  bots::ChanceEstimator estimator;
  const double before = estimator.rate(game.state)[0];
  game.play(red, classic::OfferTrade{{.grain = 2}, {.ore = 1}, Seats{blue}});
  const double offered = estimator.rate(game.state)[0];
  const double accepted = estimator.rate(game.play(blue, classic::AcceptTrade{0}).state)[0];

  REQUIRE(std::abs(accepted - before) > 0.005);
  CHECK((offered - before) / (accepted - before) == doctest::Approx(0.6));
}

}  // namespace
}  // namespace hexhold::test
