#include "tests/rules/seafarers/voyage.hpp"

namespace hexhold::test::chart {
namespace {

using namespace classic;
using namespace seafarers;

/// The hex 1,-1 is a gold field with a 4.
Voyage gold_rush() {
  Voyage game;
  game.tile("1,-1", Terrain::gold, 4);
  return game;
}

TEST_CASE("F25 a gold field gives one resource of choice to a settlement, and two to a city") {
  Voyage game = gold_rush();

  SUBCASE("a settlement") {
    game.settlement(red, a2).roll(red, 2, 2);
    CHECK(game.hand(red).empty());
    CHECK(game.refuses(red, PickGold{{.ore = 2}}) == "bad_pick");
    CHECK_FALSE(game.offers(red, PickGold{{.missile = 1}}));
    CHECK_FALSE(game.offers(red, PickGold{{.wool = -1, .ore = 2}}));
    CHECK(game.play(red, PickGold{{.ore = 1}}).hand(red) == Goods{.ore = 1});
    CHECK(game.state.bank.ore == 18);
  }
  SUBCASE("a city, alike or not") {
    game.city(red, a2).roll(red, 2, 2);
    CHECK(game.offers(red, PickGold{{.ore = 2}}));
    CHECK(game.offers(red, PickGold{{.lumber = 1, .grain = 1}}));
    CHECK_FALSE(game.offers(red, PickGold{{.ore = 1}}));
  }
  SUBCASE("only on its number") {
    CHECK(game.city(red, a2).roll(red, 2, 3).offers(red, EndTurn{}));
  }
  SUBCASE("and not under the robber") {
    CHECK(game.city(red, a2).robber("1,-1").roll(red, 2, 2).offers(red, EndTurn{}));
  }
}

TEST_CASE("F26 other hexes pay first, and then each picks all at once, in turn from the roller") {
  Voyage game = gold_rush();
  game.tile("3,-1", Terrain::gold, 4).tile("2,2", Terrain::forest, 4).skip_to(orange);
  game.settlement(red, a1).city(orange, a3).settlement(orange, a6).settlement(white, n2);
  game.settlement(blue, c8).roll(orange, 2, 2);
  CHECK(game.hand(blue) == Goods{.lumber = 1});

  for (const auto& [seat, owed] : {std::pair{orange, 3}, {white, 1}, {red, 1}}) {
    CHECK(game.waiting() == Seats{seat});
    CHECK(game.to_pick(seat) == owed);
    for (const Seat each : game.state.seats())
      CHECK(legal_moves(game.state, each).size() == (each == seat ? 1 : 0));

    const Goods cards = Goods::of(Good::ore, owed);
    CHECK_FALSE(game.play_reversibly(seat, PickGold{cards}));
    CHECK(same(game.seen<GoldPicked>().at(0), GoldPicked{seat, cards}));
  }
  CHECK(game.offers(orange, EndTurn{}));
}

TEST_CASE("F27 a pick is of what the bank has at that moment") {
  Voyage game = gold_rush();
  game.city(red, a1).city(blue, a3);

  SUBCASE("and can't be declined") {
    game.bank({.wool = 1, .ore = 5}, white).roll(red, 2, 2);
    CHECK(game.refuses(red, PickGold{}) == "bad_pick");
    CHECK(game.refuses(red, EndTurn{}) == "gold_first");
    CHECK_FALSE(game.offers(red, PickGold{{.wool = 2}}));
    game.play(red, PickGold{{.wool = 1, .ore = 1}});
    CHECK_FALSE(game.offers(blue, PickGold{{.wool = 1, .ore = 1}}));
    CHECK(game.offers(blue, PickGold{{.ore = 2}}));
  }
  SUBCASE("a short bank gives all it has, though two claim it") {
    game.bank({.ore = 3}, white).roll(red, 2, 2).play(red, PickGold{{.ore = 2}});
    CHECK(game.to_pick(blue) == 1);
    CHECK(game.play(blue, PickGold{{.ore = 1}}).offers(red, EndTurn{}));
  }
  SUBCASE("an empty one asks nobody, and nothing stays owed") {
    game.bank({.ore = 2}, white).hand(red, {.ore = 1});
    game.roll(red, 2, 2).play(red, PickGold{{.ore = 1}});
    CHECK(game.waiting() == Seats{red});
    game.hand(white, {}).skip_to(blue).roll_nothing(blue);
    CHECK(game.hand(blue).empty());
    CHECK(game.offers(blue, EndTurn{}));
  }
  SUBCASE("the other hexes may have emptied it") {
    game.tile("2,-1", Terrain::mountains, 4);
    CHECK(game.bank({.ore = 2}, white).roll(red, 2, 2).hand(blue) == Goods{.ore = 2});
    CHECK(game.offers(red, EndTurn{}));
  }
}

TEST_CASE("a timer picks what the hand lacks, and neither it nor a bot overdraws the bank") {
  Voyage game = gold_rush();
  game.city(red, a1).city(red, a3).hand(red, {.lumber = 2, .brick = 2, .wool = 2});

  SUBCASE("from a full bank") {
    game.roll(red, 2, 2);
    CHECK(default_move(game.state, red) == Move{PickGold{{.grain = 2, .ore = 2}}});
  }
  SUBCASE("from a short one") {
    const Goods left{.lumber = 3, .ore = 1};
    game.bank(left, white).roll(red, 2, 2);
    CHECK(default_move(game.state, red) == Move{PickGold{left}});
    SeededRandom random{1};
    CHECK(OpenPickGold{4}.fill(game.state, red, random).cards == left);
  }
}

}  // namespace
}  // namespace hexhold::test::chart
