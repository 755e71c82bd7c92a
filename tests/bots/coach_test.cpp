#include "bots/coach/coach.hpp"

#include "bots/coach/luck.hpp"
#include "bots/tuning/local_game.hpp"
#include "bots/tuning/options.hpp"
#include "rules/catalog.hpp"
#include "tests/bots/choice.hpp"

namespace hexhold::test {
namespace {

using namespace classic;
using bots::Coach;
using bots::Reason;
using bots::Verdict;

Verdict verdict_on(const Scene& game, Seat seat, const Move& move) {
  REQUIRE(game.offers(seat, move));
  return Coach{game.state, seat, {}, move}.judge(move);
}

std::optional<Reason> reason_against(const Scene& game, Seat seat, const Move& move) {
  return verdict_on(game, seat, move).reason;
}

/// Plays a seeded game, and calls `check` before each move.
template <class Check>
void play_watched(const Setup& setup, Level level, int moves, Check check) {
  SeededRandom random{1};
  bots::LocalGame local{setup, setup.game->deal(setup, random)};
  const State& state = local.state();
  for (int made = 0; made < moves && !state.outcome; ++made) {
    const Seat seat = bots::next_to_move(state, state.playing).value();
    const Move move = bots::choose(state, seat, level, local.memory(), random);
    check(local, seat, move, made);
    Chance chance{random};
    REQUIRE_FALSE(local.play(seat, move, chance));
  }
}

/// Four seats after set-up, as `hard` plays it. Red has rolled, and nobody holds a card.
Scene opened_game() {
  Scene game{classic::game(), {.opening = true, .dealt = true}};
  while (game.state.turn.number == 0) {
    const Seat seat = game.waiting().front();
    game.play(seat, choice(game, seat, Level::hard));
  }
  game.roll_nothing(red);
  for (const Seat seat : game.state.seats()) game.hand(seat, {});
  return game;
}

TEST_CASE("the coach finds next to nothing in hard's moves, and a lot in random's") {
  const auto cost_of_a_seat = [](Level level) {
    double cost = 0;
    play_watched({classic::game(), 4}, level, 300,
                 [&](const bots::LocalGame& local, Seat seat, const Move& move, int /*made*/) {
                   const Coach coach{local.state(), seat, local.memory(), move};
                   if (coach.is_decision()) cost += coach.judge(move).cost;
                 });
    return cost / 4;
  };
  CHECK(cost_of_a_seat(Level::hard) < 0.05);
  CHECK(cost_of_a_seat(Level::random) > 0.4);
}

TEST_CASE("in every game, other hidden hands bring the same verdict, with a legal better move") {
  std::vector<Setup> setups;
  for (const Game* game : catalog()) setups.emplace_back(*game, game->info().usual_seats);
  setups.push_back(bots::setup_for(*find_game("seafarers"), 3, {.maps = {"fog"}}, 0));
  int changed = 0;
  for (const Setup& setup : setups) {
    INFO(setup.game->info().id);
    SeededRandom shuffler{2};
    int blamed = 0;
    play_watched(setup, Level::easy, 150,
                 [&](const bots::LocalGame& local, Seat seat, const Move& move, int made) {
                   if (made % 3 != 0 || !bots::can_be_judged(move)) return;
                   const State& state = local.state();
                   const bots::Memory& memory = local.memory();
                   const State other =
                       redraw_secrets(state, seat, shuffler, memory.counted_by(seat));
                   if (!same(other.players, state.players)) ++changed;

                   const Verdict verdict = Coach{state, seat, memory, move}.judge(move);
                   const Verdict again = Coach{other, seat, memory, move}.judge(move);
                   CHECK(verdict.best == again.best);
                   CHECK(verdict.cost == again.cost);
                   CHECK(verdict.reason == again.reason);
                   CHECK_FALSE(refusal(state, seat, verdict.best));
                   if (verdict.reason) ++blamed;
                 });
    CHECK(blamed > 0);
  }
  CHECK(changed > 50);
}

TEST_CASE("the order of moves within a turn is no mistake, and leaving one out is") {
  Scene game = opened_game();
  game.deck({}).hand(red, {.wool = 4, .grain = 4, .ore = 5});
  CHECK(verdict_on(game, red, TradeBank{{.wool = 4}, {.ore = 1}}).cost == 0);
  for (const BuildCity& either : game.listed<BuildCity>(red))
    CHECK(verdict_on(game, red, either).cost == 0);

  CHECK(verdict_on(game, red, EndTurn{}).cost > 0.05);
  CHECK(reason_against(game, red, EndTurn{}) == Reason{Reason::Kind::points, 2});
}

TEST_CASE("the luck of all 36 rolls adds up to nothing, though a card is about to be played") {
  Scene game = opened_game();
  game.play(red, EndTurn{}).cards(blue, {Card::monopoly}).hand(white, {.grain = 3, .ore = 4});
  double sum = 0;
  double best = 0;
  for (int pair = 0; pair < 36; ++pair) {
    Scene rolled = game;
    rolled.roll(blue, 1 + (pair / 6), 1 + (pair % 6));
    const double luck = bots::luck_of(game.state, blue, Roll{}, rolled.state, index(pair))[1];
    sum += luck;
    best = std::max(best, luck);
  }
  CHECK(std::abs(sum / 36) < 0.003);
  CHECK(best > 0.01);
}

TEST_CASE("a missed win costs all the rest of the chance") {
  Scene game = opened_game();
  game.cards(red, {Card::chapel, Card::library, Card::market, Card::university, Card::great_hall});
  game.knights(red, 3).hand(red, {.grain = 2, .ore = 3});
  const Verdict verdict = verdict_on(game, red, EndTurn{});
  CHECK(verdict.best.is<BuildCity>());
  CHECK(verdict.cost > 0.005);
  CHECK(verdict.reason == Reason{Reason::Kind::wins});
}

TEST_CASE("a discard is judged, though it is an open form") {
  Scene game = opened_game();
  game.play(red, EndTurn{}).hand(blue, {.wool = 5, .grain = 2, .ore = 3}).roll(blue, 3, 4);
  const Move wasteful = Discard{{.grain = 2, .ore = 3}};
  CHECK(Coach{game.state, blue, {}, wasteful}.is_decision());
  CHECK(reason_against(game, blue, wasteful) == Reason{Reason::Kind::points, 1});
}

TEST_CASE("a trade that lets the leader build is blamed on whoever accepts it") {
  Scene game = opened_game();
  game.knights(red, 3).hand(red, {.wool = 1, .grain = 2}).hand(blue, {.ore = 3});
  game.play(red, OfferTrade{{.wool = 1}, {.ore = 3}});
  const int offer = game.state.offers.front().number;
  const Verdict verdict = verdict_on(game, blue, AcceptTrade{offer});
  CHECK(verdict.best == Move{DeclineTrade{offer}});
  CHECK(verdict.reason == Reason{Reason::Kind::helps_leader});
  CHECK(verdict_on(game, blue, DeclineTrade{offer}).cost == 0);

  // Orange has no ore, and so no choice.
  CHECK_FALSE(Coach{game.state, orange, {}, DeclineTrade{offer}}.is_decision());
}

TEST_CASE("a forced move, an offer and a resignation are no decisions") {
  Scene game = opened_game();
  game.hand(red, {.wool = 1});
  for (const Move& move :
       {Move{EndTurn{}}, Move{OfferTrade{{.wool = 1}, {.ore = 1}}}, Move{Resign{}}})
    CHECK_FALSE(Coach{game.state, red, {}, move}.is_decision());
}

TEST_CASE("in set-up every open corner is rated, and the worst falls short in income") {
  const Scene game{classic::game(), {.opening = true, .dealt = true}};
  const Coach coach{game.state, red, {}, legal_moves(game.state, red).front()};
  const std::vector<bots::Site>& sites = coach.sites();
  REQUIRE(sites.size() == 54);
  CHECK(std::ranges::is_sorted(sites, std::greater{}, &bots::Site::chance));

  const auto pips = [&](const bots::Site& site) {
    return game.state.board.pips((*game.state.island)[site.corner].hexes);
  };
  const Verdict verdict = coach.judge(sites.back().move);
  CHECK(verdict.best == sites.front().move);
  CHECK(verdict.cost == sites.front().chance - sites.back().chance);
  CHECK(verdict.reason == Reason{Reason::Kind::income, pips(sites.front()) - pips(sites.back())});
}

TEST_CASE("a playout gives each card of the deck its share, whatever was done before") {
  Scene game = opened_game();
  game.deck({Card::knight, Card::knight, Card::knight, Card::chapel});
  game.hand(red, {.lumber = 4, .wool = 1, .grain = 1, .ore = 1});
  const bots::Policy buy_once = [](std::span<const State> alike, Seat seat, const bots::Path&) {
    return alike.front()[seat].cards.total() == 0 ? std::optional<Move>{BuyCard{}} : std::nullopt;
  };
  const bots::Playout playout{{&game.state, 1}, 32, 1, buy_once};
  const auto chapels = [](const State& state) { return state[red].cards[Card::chapel]; };

  const double share = bots::mean_of(playout.run(), chapels);
  CHECK(std::abs(share - 0.25) < 0.07);
  CHECK(bots::mean_of(playout.run_after(red, TradeBank{{.lumber = 4}, {.brick = 1}}), chapels) ==
        share);
}

}  // namespace
}  // namespace hexhold::test
