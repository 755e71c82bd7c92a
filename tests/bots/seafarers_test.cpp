#include "bots/catalog.hpp"
#include "bots/strategy.hpp"
#include "tests/bots/choice.hpp"
#include "tests/rules/seafarers/voyage.hpp"

namespace hexhold::test::chart {
namespace {

using namespace classic;
using namespace seafarers;

constexpr std::array thinking_levels{Level::easy, Level::normal, Level::hard};
constexpr Goods settlement_cards{.lumber = 1, .brick = 1, .wool = 1, .grain = 1};

/// Red rolls nothing, holds these cards, and plays its turn to the end.
void bot_turn(Voyage& game, Level level, const Goods& cards) {
  game.roll_nothing(red).hand(red, cards);
  SeededRandom luck{1};
  while (game.state.turn.seat == red) {
    Chance chance{luck};
    REQUIRE_FALSE(apply(game.state, red, choice(game, red, level), chance));
  }
  game.skip_to(red);
}

const bots::Evaluator& sea_evaluator() { return *bots::strategy_of(seafarers::game()).evaluator; }

TEST_CASE("a bot sails to an island by the shortest way, and settles there") {
  for (const Level level : {Level::normal, Level::hard}) {
    INFO(bots::name_of(level));
    Voyage game;
    game.tile("1,2", Terrain::fields, 8).tile("2,2", Terrain::hills, 6).settlement(red, a6);
    game.state.board.bonus = 2;
    for (int turn = 0; turn < 3; ++turn) bot_turn(game, level, ship_cards);
    CHECK(game.fleet(red).ships.size() == 3);
    bot_turn(game, level, settlement_cards);
    CHECK(game.fleet(red).flags.size() == 1);
  }
}

TEST_CASE("a bot prefers the island with a bonus to a richer one where it is at home") {
  Voyage game;
  game.tile("1,2", Terrain::fields, 8).tile("-1,2", Terrain::fields, 10);
  game.ships(red, {a2, b2}).ships(red, {b1, b2, b3, c3}).settlement(red, a2).settlement(red, c8);
  game.hand(red, ship_cards).roll_nothing(red);
  game.set([](Play& play) { seas(play).have_moved.add(red); });
  CHECK(choice(game, red) == game.ship(c3, c4));

  game.state.board.bonus = 2;
  const Edge built = choice(game, red).as<BuildShip>().edge;
  CHECK((game.path({b1, c1}) | game.path({c3, c2})).has(built));
}

TEST_CASE("a way changes between road and ship only at a building") {
  Voyage game;
  game.settlement(red, n1).roads(red, {n1, a1, a2, a3, a4});
  const auto is_within_3 = [&] {
    return sea_evaluator().sites(game.state, red, game.corners({c5}), 3).back().any();
  };
  CHECK_FALSE(is_within_3());
  game.settlement(red, a4);
  CHECK(is_within_3());
  game.pirate("2,0");
  CHECK_FALSE(is_within_3());
}

TEST_CASE("a bot sails into a bank of fog") {
  for (const Level level : thinking_levels) {
    INFO(bots::name_of(level));
    Voyage game;
    game.fog({"1,1", "2,1", "0,2", "1,2"},
             {{Terrain::forest, Terrain::hills, Terrain::fields, Terrain::gold}, {5, 6, 8, 9}});
    // The network knows only positions in which the seats have some income.
    game.tile("1,-1", Terrain::forest, 6).tile("2,-2", Terrain::pasture, 8);
    game.tile("3,-2", Terrain::fields, 5).tile("3,-3", Terrain::hills, 9);
    game.ships(red, {a2, b2}).settlement(red, a2).settlement(red, "2,-2,N");
    game.settlement(blue, "4,-3,S").settlement(orange, n0).settlement(white, a8);
    bot_turn(game, level, ship_cards);
    CHECK(seas(game.state).discovered.has(game.hex("1,1")));
  }
}

TEST_CASE("a bot lifts a lone hex of fog, though that ends the prospect of it") {
  for (const Level level : {Level::easy, Level::normal}) {
    INFO(bots::name_of(level));
    Voyage game;
    game.fog({"1,1", "3,1"}, {{Terrain::hills, Terrain::gold}, {5, 9}});
    game.settlement(red, a2);
    game.ships(red, {a2, b2});
    bot_turn(game, level, ship_cards);
    CHECK(seas(game.state).discovered == game.hexes({"1,1"}));
  }
}

TEST_CASE("a bot settles by a gold field rather than by another hex of the same number") {
  for (const auto& [gold, other] : {std::pair{"0,-1", "4,-1"}, std::pair{"4,-1", "0,-1"}}) {
    Voyage game{{.opening = true}};
    game.tile(gold, Terrain::gold, 9).tile(other, Terrain::mountains, 9);
    const Corner chosen = choice(game, red).as<BuildSettlement>().corner;
    CHECK((*game.state.island)[game.hex(gold)].corners.has(chosen));
  }
}

TEST_CASE("a bot picks the gold that completes a build") {
  Voyage game;
  game.tile("1,-1", Terrain::gold, 9).city(red, a2).settlement(red, a6);
  Goods wanted;
  SUBCASE("a city") {
    game.hand(red, {.grain = 1, .ore = 2});
    wanted = {.grain = 1, .ore = 1};
  }
  SUBCASE("a settlement") {
    game.roads(red, {a2, a3, a4}).hand(red, {.wool = 1, .grain = 1});
    wanted = {.lumber = 1, .brick = 1};
  }
  SUBCASE("a city, from a pick of five") {
    game.city(red, n1).settlement(red, n3);
    wanted = {.grain = 2, .ore = 3};
  }
  game.roll(red, 4, 5);
  for (const Level level : {Level::normal, Level::hard})
    CHECK(choice(game, red, level) == PickGold{wanted});
}

TEST_CASE("a bot picks only gold that the bank has") {
  Voyage game;
  game.tile("1,-1", Terrain::gold, 9).city(red, a2);
  game.bank({.wool = 1}, blue).roll(red, 4, 5);
  for (const Level level : bots::levels()) CHECK(choice(game, red, level) == PickGold{{.wool = 1}});
}

TEST_CASE("a bot moves a stray ship to gain a site, and then leaves it there") {
  for (const Level level : thinking_levels) {
    INFO(bots::name_of(level));
    Voyage game;
    game.tile("1,2", Terrain::fields, 8).settlement(red, a4).settlement(blue, a2);
    game.state.board.bonus = 2;
    game.ships(red, {a3, a4, b4, b5}).tile("-1,2", Terrain::sea);
    for (int turn = 0; turn < 3; ++turn) {
      bot_turn(game, level, {});
      CHECK(game.fleet(red).ships == game.path({a4, b4, b5, c5}));
    }
  }
}

TEST_CASE("a bot plays Road Building for the two ships to an island") {
  Voyage game;
  game.tile("1,2", Terrain::fields, 8).settlement(red, a4);
  game.state.board.bonus = 2;
  game.ships(red, {a4, b4});
  game.cards(red, {Card::road_building});
  bot_turn(game, Level::normal, settlement_cards);
  CHECK(game.fleet(red).flags.size() == 1);
}

TEST_CASE("a bot trades with the bank for the ship that reaches an island") {
  Voyage game;
  game.tile("1,2", Terrain::fields, 8).settlement(red, a4);
  game.state.board.bonus = 2;
  game.ships(red, {a4, b4, b5});
  game.hand(red, {.brick = 4, .wool = 1}).roll_nothing(red);
  CHECK(choice(game, red) == TradeBank{{.brick = 4}, {.lumber = 1}});
}

TEST_CASE("a bot sends the pirate after a rival's ship, unless the robber does more harm") {
  Voyage game;
  game.settlement(red, n0).settlement(blue, a6);
  game.ships(blue, {a6, b6, b5}).hand(blue, {.ore = 1});
  SUBCASE("the pirate") {
    game.roll(red, 3, 4);
    const auto move = choice(game, red).as<MovePirate>();
    CHECK(move.victim == blue);
    CHECK((*game.state.island)[move.hex].edges.has(game.edge(b6, b5)));
  }
  SUBCASE("the robber") {
    game.tile("3,-1", Terrain::mountains, 8).city(blue, n5).roll(red, 3, 4);
    CHECK(choice(game, red) == MoveRobber{game.hex("3,-1"), blue});
  }
}

TEST_CASE("a bot drives the pirate from its own ships") {
  Voyage game;
  game.settlement(red, a4);
  game.ships(red, {a4, b4, b5}).pirate("1,1").roll(red, 3, 4);
  const Hex hex = choice(game, red).as<MovePirate>().hex;
  CHECK_FALSE((*game.state.island)[hex].edges.meets(game.fleet(red).ships));
}

}  // namespace
}  // namespace hexhold::test::chart
