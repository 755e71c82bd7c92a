#include "tests/rules/seafarers/voyage.hpp"

namespace hexhold::test::chart {
namespace {

using namespace classic;
using namespace seafarers;

/// Red has rolled, and may move a ship.
Voyage under_way() {
  Voyage game;
  game.roll_nothing(red);
  return game;
}

TEST_CASE("F12 one own ship moves a turn, after the roll, among the builds and for free") {
  Voyage game;
  game.ships(red, {a2, b2, b3}).ships(blue, {a6, b6}).settlement(red, a2).settlement(blue, a6);
  const MoveShip out = game.sail({b2, b3}, {b2, b1});
  const MoveShip back = game.sail({b2, b1}, {b2, b3});
  CHECK(game.hand(red, plenty).refuses(red, out) == "roll_first");

  game.roll_nothing(red).play(red, game.road(a2, a3));
  CHECK(game.movable(red) == game.path({b2, b3}));
  CHECK(game.refuses(blue, game.sail({a6, b6}, {a6, a5})) == "not_your_turn");
  const Goods held = game.hand(red);
  CHECK(game.play_reversibly(red, out));
  CHECK(game.hand(red) == held);
  CHECK(game.fleet(red).ships == game.path({a2, b2, b1}));
  CHECK(same(game.seen<ShipMoved>().at(0), ShipMoved{red, out.from, out.to}));

  CHECK(game.refuses(red, back) == "one_ship_move");
  CHECK(game.stuck(b2, b1) == "already_moved");
  CHECK(game.ships(red, {a2, a1}).movable(red).empty());
  CHECK(game.offers(red, game.road(a3, a4)));
  CHECK(game.skip_to(red).roll_nothing(red).offers(red, back));
}

TEST_CASE("F12 a ship does not move in the turn that it was built") {
  Voyage game;
  game.ships(red, {a6, b6}).settlement(red, a6).settlement(red, a2);

  SUBCASE("bought") { game.hand(red, ship_cards).roll_nothing(red).play(red, game.ship(a2, b2)); }
  SUBCASE("or free, even before the roll") {
    game.cards(red, {Card::road_building}).play(red, PlayRoadBuilding{});
    game.play(red, game.ship(a2, b2)).play(red, game.road(a2, a3)).roll_nothing(red);
  }
  CHECK(game.movable(red) == game.path({a6, b6}));
  CHECK(game.stuck(a2, b2) == "built_this_turn");
  game.skip_to(red).roll_nothing(red);
  CHECK(game.movable(red).has(game.edge(a2, b2)));
}

TEST_CASE("F12 a ship beside the pirate does not move, but one that points at him does") {
  Voyage game = under_way();
  game.ships(red, {a2, b2}).settlement(red, a2);
  CHECK(game.pirate("0,1").movable(red) == game.path({a2, b2}));
  CHECK(game.pirate("1,0").refuses(red, game.sail({a2, b2}, {a2, a1})) == "no_open_ship");
  CHECK(game.stuck(a2, b2) == "beside_pirate");
}

TEST_CASE("F13 a line between two own buildings is closed") {
  Voyage game = under_way();
  game.ships(red, {a2, b2, b3, b4, a4}).settlement(red, a2);
  REQUIRE(game.movable(red) == game.path({b4, a4}));
  game.city(red, a4);
  CHECK(game.movable(red).empty());
  CHECK(game.stuck(b2, b3) == "closed");

  SUBCASE("even if a second line joins the same two") {
    CHECK(game.ships(red, {a2, a3, a4}).movable(red).empty());
  }
  SUBCASE("a spur is not") {
    CHECK(game.ships(red, {b3, c3, c4}).movable(red) == game.path({c3, c4}));
    CHECK(game.stuck(b3, c3) == "not_open");
  }
  SUBCASE("nor a ring on a spur, which a line could pass only by coming back to a corner") {
    game.ships(red, {b4, b5, b6, b7, c7, c6, c5, b5});
    CHECK(game.movable(red) == game.path({b5, b6, b7, c7, c6, c5, b5}));
  }
  SUBCASE("but both ways round a ring that the line crosses are") {
    CHECK(game.ships(red, {b3, c3, c4, c5, b5, b4}).movable(red).empty());
  }
}

TEST_CASE("F13 roads close no line") {
  Voyage game = under_way();
  game.ships(red, {a2, b2, b3, b4, a4}).roads(red, {a4, a5, a6});
  game.settlement(red, a2).settlement(red, a6);
  CHECK(game.stuck(b2, b3) == "not_open");
}

TEST_CASE("F14 a ship is open if one end has no own building or ship") {
  Voyage game = under_way();
  game.ships(red, {a2, b2, b3, b4, a4}).settlement(red, a2);

  SUBCASE("so only the tip of a line is") {
    CHECK(game.movable(red) == game.path({b4, a4}));
    CHECK(game.stuck(a2, b2) == "not_open");
    CHECK(game.stuck(b4, a4) == "");
  }
  SUBCASE("and each tip of a fork") {
    game.ships(red, {b2, b1});
    CHECK(game.movable(red) == (game.path({b4, a4}) | game.path({b2, b1})));
  }
  SUBCASE("an own road does not hold it") {
    game.roads(red, {a2, a3, a4});
    CHECK(game.movable(red) == game.path({b4, a4}));
  }
}

TEST_CASE("F15 a ring opens ships that have no loose end") {
  Voyage game = under_way();

  SUBCASE("with no building on it, all of its own") {
    game.ships(red, {a2, b2, b3, b4, b5, c5, c4, c3, b3}).settlement(red, a2);
    CHECK(game.movable(red) == game.path({b3, b4, b5, c5, c4, c3, b3}));
  }
  SUBCASE("with one, the two that touch it") {
    game.ships(red, {a2, b2, b3, b4, a4, a3, a2}).settlement(red, a2);
    CHECK(game.movable(red) == game.path({b2, a2, a3}));
    CHECK(game.stuck(b3, b4) == "not_open");
  }
  SUBCASE("but not those two if they are closed") {
    game.ships(red, {a2, b2, b3, b4, a4, a3, a2}).ships(red, {a4, a5, a6});
    game.settlement(red, a2).settlement(red, a6);
    CHECK(game.movable(red).empty());
  }
  SUBCASE("a line that leaves from the building itself closes none of the ring") {
    game.ships(red, {a2, b2, b3, b4, a4, a3, a2}).ships(red, {a2, a1, a0});
    game.settlement(red, a2).settlement(red, a0);
    CHECK(game.movable(red) == game.path({b2, a2, a3}));
  }
  SUBCASE("a ship on two rings is open if either opens it") {
    game.ships(red, {a2, b2, b3, b4, a4, a3, a2}).ships(red, {b3, c3, c4, c5, b5, b4});
    game.settlement(red, a2);
    CHECK(game.movable(red) == (game.path({b2, a2, a3}) | game.path({b3, c3, c4, c5, b5, b4, b3})));
  }
  SUBCASE("a road does not complete one") {
    game.ships(red, {a2, b2, b3, b4, a4, a3}).roads(red, {a3, a2}).settlement(red, a2);
    CHECK(game.movable(red) == game.path({a4, a3}));
  }
}

TEST_CASE("F16 opponents' pieces neither open a ship nor hold it") {
  Voyage game = under_way();
  game.settlement(red, a2);

  SUBCASE("a settlement in the middle of a line") {
    game.ships(red, {a2, a3, a4, a5}).settlement(blue, a4);
    CHECK(game.movable(red) == game.path({a4, a5}));
  }
  SUBCASE("a building at its end") {
    game.ships(red, {a2, a3, a4}).settlement(blue, a4);
    CHECK(game.movable(red) == game.path({a3, a4}));
  }
  SUBCASE("a ship at its end") {
    game.ships(red, {a2, b2}).ships(blue, {b2, b3});
    CHECK(game.movable(red) == game.path({a2, b2}));
  }
  SUBCASE("a building that two ships reach from different sides") {
    game.settlement(blue, a4).settlement(red, a6).hand(red, plenty);
    game.ships(red, {a2, a3, a4}).ships(red, {a6, a5}).play(red, game.ship(a5, a4));
    game.skip_to(red).roll_nothing(red);
    CHECK(game.movable(red).empty());
  }
  SUBCASE("a building on a ring") {
    game.ships(red, {a2, b2, b3, b4, a4, a3, a2}).settlement(blue, a4);
    CHECK(game.movable(red) == game.path({b2, a2, a3}));
  }
}

/// F13 to F15 word for word: it tries every line and ring that passes no corner twice.
class OpenByTheBook {
 public:
  OpenByTheBook(const Island& island, const Edges& ships, const Corners& buildings)
      : island_(&island), ships_(ships), buildings_(buildings) {
    for (const Corner start : island.ends_of(ships)) {
      if (!buildings.has(start) && (island[start].edges & ships).size() == 1)
        open_ |= island[start].edges & ships;
      walk(start, start, {start}, {});
    }
  }

  Edges open() const { return open_ - closed_; }

 private:
  void walk(Corner start, Corner at, const Corners& passed, const Edges& line) {
    if (at != start && buildings_.has(start) && buildings_.has(at)) closed_ |= line;
    for (const Edge ship : ((*island_)[at].edges & ships_) - line) {
      const Corner next = island_->other_end(ship, at);
      if (next == start) add_ring(line | Edges{ship}, passed & buildings_);
      if (!passed.has(next)) walk(start, next, passed | Corners{next}, line | Edges{ship});
    }
  }

  void add_ring(const Edges& ring, const Corners& built) {
    if (built.empty()) open_ |= ring;
    if (built.size() == 1) open_ |= ring & island_->edges_at(built);
  }

  const Island* island_;
  Edges ships_, open_, closed_;
  Corners buildings_;
};

TEST_CASE("F15 tangles of ships are open exactly where F13 to F15 say") {
  const Voyage game;
  const Island& island = *game.state.island;
  const Edges waters = island.edges_of(game.hexes({"1,0", "2,0", "0,1", "1,1"}));
  SeededRandom random{15};
  for (int tangle = 0; tangle < 300; ++tangle) {
    const Edges ships = waters.where([&](Edge) { return random.below(6) > 0; });
    const Corners built = island.ends_of(ships).where([&](Corner) { return random.below(9) == 0; });
    const Edges open = ships.where([&](Edge ship) {
      return classic::place_in_line(island, ships, built, ship) == classic::PlaceInLine::open;
    });
    INFO("tangle ", tangle);
    REQUIRE(open == OpenByTheBook{island, ships, built}.open());
  }
}

TEST_CASE("F17 a lifted ship goes wherever one could then be built") {
  Voyage game = under_way();
  game.settlement(red, a2);

  SUBCASE("not to its own edge, nor on from its old tip") {
    game.ships(red, {a2, b2, b3});
    CHECK(game.landings(red) == (game.path({a1, a2, a3}) | game.path({b2, b1})));
  }
  SUBCASE("however far away, and it may leave a settlement bare") {
    game.ships(red, {a2, b2}).settlement(red, c7).play(red, game.sail({a2, b2}, {c7, b7}));
    CHECK(game.fleet(red).ships == game.path({c7, b7}));
  }
  SUBCASE("not on from a road, nor through an opponent's building") {
    game.ships(red, {a2, b2}).ships(red, {a2, a3, a4}).roads(red, {a2, a1}).settlement(blue, a4);
    CHECK_FALSE(game.offers(red, game.sail({a2, b2}, {a1, a0})));
    CHECK_FALSE(game.offers(red, game.sail({a2, b2}, {a4, b4})));
  }
  SUBCASE("with nowhere to go it is not offered") {
    game.ships(red, {a2, b2}).roads(red, {a1, a2, a3});
    CHECK(game.movable(red).empty());
    CHECK(game.stuck(a2, b2) == "nowhere_to_go");
  }
}

}  // namespace
}  // namespace hexhold::test::chart
