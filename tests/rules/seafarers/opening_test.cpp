#include "tests/rules/seafarers/voyage.hpp"

namespace hexhold::test::chart {
namespace {

using namespace classic;
using namespace seafarers;

/// Two players, of whom blue has made both placements inland. Red's second is next.
Voyage& place_three(Voyage& game, Name red_first, const Move& red_piece) {
  game.play(red, game.settle(red_first)).play(red, red_piece);
  game.play(blue, game.settle(n6)).play(blue, game.road(n6, n7));
  game.play(blue, game.settle(n8)).play(blue, game.road(n8, n7));
  return game;
}

TEST_CASE("F5 set-up is on corners of the start land that touch no fog") {
  Voyage game{{.opening = true}};

  SUBCASE("all land, unless the map says otherwise") {
    const Corners sites = game.settlement_sites(red);
    CHECK(sites.size() == 46 + 6 + 10);
    CHECK(sites.has(game.corner(c1)));
    CHECK_FALSE(sites.has(game.corner(b2)));
  }
  SUBCASE("the land that it names") {
    game.state.board.start = game.hexes({"1,-1"});
    CHECK(game.settlement_sites(red) == game.corners({n1, n2, n3, a1, a2, a3}));
    game.fog({"1,0"}, {{Terrain::sea}});
    CHECK(game.settlement_sites(red) == game.corners({n1, n2, n3, a1}));
  }
  SUBCASE("not land that the fog has given up") {
    game.fog({"1,0"}, {{Terrain::hills}, {5}});
    game.play(red, game.settle(a1)).play(red, game.ship(a1, a2), {Terrain::hills, 5});
    CHECK(game.offers(blue, game.settle(a4)));
    CHECK_FALSE(game.offers(blue, game.settle(b3)));
  }
}

TEST_CASE("F5 set-up goes round and back, and the second settlement yields") {
  Voyage game{{.seats = 2, .opening = true}};
  place_three(game, a6, game.road(a6, a7)).tile("1,-1", Terrain::forest, 4);
  CHECK(game.hand(red).empty());
  CHECK_FALSE(game.offers(red, game.settle(a5)));
  CHECK(game.play(red, game.settle(a3)).hand(red) == Goods{.lumber = 1, .wool = 1});
}

TEST_CASE("F6 a settlement on the coast may get a ship in place of its road") {
  Voyage game{{.seats = 2, .opening = true}};

  SUBCASE("one piece, and for free") {
    game.play(red, game.settle(a2));
    CHECK(game.road_sites(red) == game.path({a1, a2, a3}));
    CHECK(game.ship_sites(red) == (game.path({a1, a2, a3}) | game.path({a2, b2})));
    game.play(red, game.ship(a2, b2));
    CHECK(game.waiting() == Seats{blue});
    CHECK(game.hand(red).empty());
  }
  SUBCASE("not beside the pirate") {
    game.pirate("1,0").play(red, game.settle(a2));
    CHECK(game.ship_sites(red) == game.path({a1, a2}));
    CHECK(game.road_sites(red) == game.path({a1, a2, a3}));
  }
  SUBCASE("only at the settlement just placed") {
    place_three(game, a2, game.ship(a2, b2)).play(red, game.settle(n4));
    CHECK(game.ship_sites(red).empty());
  }
  SUBCASE("and it may move on the first turn") {
    place_three(game, a2, game.ship(a2, b2)).play(red, game.settle(a6));
    game.play(red, game.ship(a6, b6)).roll_nothing(red);
    CHECK(game.movable(red) == (game.path({a2, b2}) | game.path({a6, b6})));
  }
}

TEST_CASE("F7 the second settlement picks a card for each gold field, before its road") {
  Voyage game{{.seats = 2, .opening = true}};
  game.tile("1,-1", Terrain::gold, 4).tile("2,-1", Terrain::gold, 5);
  place_three(game, a1, game.road(a1, a0));
  CHECK(game.hand(red).empty());

  SUBCASE("two fields") {
    game.play(red, game.settle(n3));
    CHECK(game.to_pick(red) == 2);
    CHECK(game.refuses(red, game.road(n3, n4)) == "gold_first");
    game.play(red, PickGold{{.brick = 1, .ore = 1}}).play(red, game.road(n3, n4));
    CHECK(game.hand(red) == Goods{.brick = 1, .wool = 1, .ore = 1});
  }
  SUBCASE("one") {
    CHECK(game.play(red, game.settle(a4)).listed<OpenPickGold>(red).at(0).count == 1);
  }
}

}  // namespace
}  // namespace hexhold::test::chart
