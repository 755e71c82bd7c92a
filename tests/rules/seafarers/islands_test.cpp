#include "tests/rules/seafarers/voyage.hpp"

namespace hexhold::test::chart {
namespace {

using namespace classic;
using namespace seafarers;

/// Red is at home on the mainland, has rolled, and has ships to c1 and from c4 to c7.
Voyage explorer(int bonus = 2, const Staging& staging = {}) {
  Voyage game{staging};
  game.settlement(red, a2).hand(red, plenty);
  game.ships(red, {a2, b2, b1, c1}).ships(red, {c4, c5, c6, c7}).roll_nothing(red);
  game.state.board.bonus = static_cast<Count>(bonus);
  return game;
}

int island_points(const Voyage& game, Seat seat) {
  return game.state.game().score(game.state, seat).other;
}

TEST_CASE("F28 each island is a region") {
  Voyage game = explorer();
  CHECK(region_at(game.state, game.corner(c4)) == game.hexes({"1,2", "2,2"}));
  CHECK(region_at(game.state, game.corner(c1)) == game.hexes({"-1,2"}));
  CHECK(region_at(game.state, game.corner(a8)).size() == 15);
}

TEST_CASE("F28 a map may name its regions, and leave land in none") {
  Voyage game = explorer();
  game.state.board.regions = Regions{game.hexes({"0,-1", "1,-1"}), game.hexes({"3,-1", "4,-1"}),
                                     game.hexes({"-1,2", "2,2"})};
  game.tile("2,-1", Terrain::desert).roads(red, {a2, a3, a4, a5, a6});

  SUBCASE("a corner between a belt and the sea earns nothing") {
    game.play(red, game.settle(a4));
    CHECK(island_points(game, red) == 0);
  }
  SUBCASE("one that touches the far side does, though it is reached by road") {
    game.play(red, game.settle(a5));
    CHECK(island_points(game, red) == 2);
  }
  SUBCASE("two islands can be one region") {
    game.play(red, game.settle(c1)).play(red, game.settle(c7));
    CHECK(island_points(game, red) == 2);
  }
}

TEST_CASE("F28 home is where a player's own set-up buildings are") {
  Voyage game{{.seats = 2, .opening = true}};
  game.state.board.bonus = 2;
  game.play(red, game.settle(a2)).play(red, game.ship(a2, b2));
  game.play(blue, game.settle(c1)).play(blue, game.ship(c1, b1));
  game.play(blue, game.settle(a8)).play(blue, game.road(a8, a7));
  game.play(red, game.settle(c7)).play(red, game.road(c7, c6));
  CHECK(game.points(red) == 2);
  CHECK(game.points(blue) == 2);

  game.ships(red, {b2, b3, c3, c4}).ships(red, {c3, c2, "-1,3,N"}).roads(red, {a2, a3, a4});
  game.hand(red, plenty).roll_nothing(red).play(red, game.settle(a4)).play(red, game.settle(c4));
  CHECK(island_points(game, red) == 0);
  game.play(red, game.settle("-1,3,N"));
  CHECK(island_points(game, red) == 2);
}

TEST_CASE("F28 no corner may touch two regions") {
  maps::MapFile file = chart_file();
  file.regions = {{"1,2"}, {"2,2"}};
  CHECK_THROWS_WITH_AS(maps::make_map(file), doctest::Contains("touches two regions"), BadMap);
}

TEST_CASE("F29 the first settlement in each new region earns the bonus, in the open") {
  for (const int bonus : {1, 2}) {
    Voyage game = explorer(bonus);
    game.play(red, game.settle(c4));
    CHECK(same(game.seen<IslandSettled>().at(0), IslandSettled{red, game.corner(c4), bonus}));
    CHECK(game.view(blue).players[0].points == 2 + bonus);

    game.play(red, game.settle(c1));
    CHECK(game.fleet(red).flags == game.corners({c1, c4}));
    CHECK(game.view(blue).players[0].named_points.value()[0].points == 2 * bonus);
    CHECK(game.points(red) == 3 + (2 * bonus));
    CHECK(game.points(blue) == 0);
  }
}

TEST_CASE("F29 only a player's own buildings in a region matter") {
  Voyage game = explorer();

  SUBCASE("not who was there first") {
    game.settlement(blue, c8).play(red, game.settle(c4));
    CHECK(island_points(game, blue) == 2);
  }
  SUBCASE("nor that it is all gold") {
    game.tile("-1,2", Terrain::gold, 5).play(red, game.settle(c1));
  }
  SUBCASE("a second settlement earns nothing") {
    game.play(red, game.settle(c4)).play(red, game.settle(c7));
    CHECK(game.seen<IslandSettled>().empty());
  }
  SUBCASE("an upgrade neither earns it nor loses it") {
    game.play(red, game.settle(c4)).play(red, BuildCity{game.corner(c4)});
    game.play(red, game.settle(c7));
  }
  CHECK(island_points(game, red) == 2);
}

TEST_CASE("F29 a map with no bonus gives none") {
  Voyage game = explorer(0);
  CHECK(game.play(red, game.settle(c1)).points(red) == 2);
  CHECK(game.seen<IslandSettled>().empty());
}

TEST_CASE("F34 the map's points win, with bonuses and without ships") {
  Voyage game = explorer();
  CHECK(game.points(red) == 1);
  CHECK(game.view(red).points_to_win == 14);

  SUBCASE("one short") {
    game.state.board.points = 5;
    CHECK(game.play(red, game.settle(c1)).ending() == "");
  }
  SUBCASE("enough") {
    game.state.board.points = 4;
    CHECK(game.play(red, game.settle(c1)).winners() == Seats{red});
  }
  SUBCASE("ten are not enough for a map that asks for more") {
    CHECK(game.city(red, n0).city(red, n4).city(red, n6).play(red, game.settle(c1)).ending() == "");
    CHECK(game.points(red) == 10);
  }
  SUBCASE("only on the player's own turn") {
    game.state.board.points = 3;
    CHECK(game.settlement(blue, c8).play(red, game.road(a2, a3)).ending() == "");
    CHECK(game.play(red, EndTurn{}).winners() == Seats{blue});
  }
}

TEST_CASE("F34 the house rule overrides the map's points") {
  Voyage game = explorer(2, {.options = {{points_option, 4}}});
  CHECK(game.play(red, game.settle(c1)).ending() == "points");
}

}  // namespace
}  // namespace hexhold::test::chart
