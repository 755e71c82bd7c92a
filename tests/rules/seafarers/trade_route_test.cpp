#include "tests/rules/seafarers/voyage.hpp"

namespace hexhold::test::chart {
namespace {

using namespace classic;
using namespace seafarers;

TEST_CASE("F18 the trade route counts ships like roads, and is judged like Longest Road") {
  Voyage game;
  game.ships(red, {a0, b0, b1, b2, b3}).settlement(red, a0).hand(red, plenty).roll_nothing(red);
  CHECK_FALSE(game.state.longest_road);
  game.play(red, game.ship(b3, b4));
  CHECK(game.state.longest_road == red);
  CHECK(game.points(red) == 3);

  CHECK(game.roads(blue, {n0, n1, n2, n3, n4, n5}).state.longest_road == red);
  CHECK(game.roads(blue, {n5, n6}).state.longest_road == blue);

  game.ships(red, {b4, b5, b6, a6}).settlement(red, a6);
  REQUIRE(game.stuck(b5, b6) == "closed");
  CHECK(game[red].road_length == 8);
  CHECK(game.state.longest_road == red);
}

TEST_CASE("F18 a trail changes between road and ship only at an own building") {
  Voyage game;
  game.ships(red, {a2, b2, b3}).roads(red, {a2, a1, n1, n2});
  CHECK(game[red].road_length == 3);

  SUBCASE("a settlement") { CHECK(game.settlement(red, a2)[red].road_length == 5); }
  SUBCASE("a city") { CHECK(game.city(red, a2).roads(red, {n2, n3})[red].road_length == 6); }
  SUBCASE("not an opponent's") {
    CHECK(game.settlement(blue, a2).roads(red, {n2, n3})[red].road_length == 4);
  }
}

/// The longest trail that goes on from `at`, where it arrived by `last`. It tries them all.
int longest_on(const State& state, const Edges& unused, Edge last, Corner at) {
  if (state[blue].buildings().has(at)) return 0;
  const Edges& ships = seas(state).of(red);
  int longest = 0;
  for (const Edge next : (*state.island)[at].edges& unused)
    if (ships.has(next) == ships.has(last) || state[red].buildings().has(at))
      longest = std::max(
          longest, 1 + longest_on(state, unused - next, next, state.island->other_end(next, at)));
  return longest;
}

TEST_CASE("F18 tangles of roads and ships measure the same as when every trail is tried") {
  const Voyage empty;
  const Island& island = *empty.state.island;
  const Edges area = island.edges_of(empty.hexes({"1,0", "2,0", "0,1", "1,1"}));
  SeededRandom random{18};
  for (int tangle = 0; tangle < 300; ++tangle) {
    State state = empty.state;
    const Edges pieces = area.where([&](Edge) { return random.below(7) > 0; });
    const Edges roads = pieces.where([&](Edge) { return random.below(8) < tangle % 5; });
    state[red].roads = roads;
    part_of<Seas>(state.parts).of(red) = pieces - roads;
    for (const Corner corner : island.ends_of(area))
      if (const int lot = random.below(12); lot < 3) state[lot < 2 ? red : blue].cities.add(corner);

    int longest = 0;
    for (const Edge first : pieces)
      for (const Corner end : island[first].ends)
        longest = std::max(longest, 1 + longest_on(state, pieces - first, first, end));
    INFO("tangle ", tangle);
    REQUIRE(trail_length(state, red) == longest);
  }
}

TEST_CASE("F19 an opponent's building cuts a trail of ships, and the pirate does not") {
  Voyage game;
  game.ships(red, {a0, b0, b1, b2, a2, a3, a4}).settlement(red, a0).settlement(red, a4);
  game.roll(red, 3, 4).play(red, MovePirate{game.hex("0,0")});
  CHECK(game.ships(red, {b1, c1})[red].road_length == 6);
  CHECK(game.state.longest_road == red);

  game.settlement(blue, a2);
  CHECK(game[red].road_length == 4);
  CHECK_FALSE(game.state.longest_road);
  CHECK(game.stuck(a2, a3) == "closed");
}

TEST_CASE("F20 the route is judged after a road, a ship and a settlement") {
  Voyage game;
  game.ships(red, {a2, b2, b3}).roads(red, {a2, a1, n1}).hand(red, plenty).roll_nothing(red);

  SUBCASE("a road") { game.settlement(red, a2).play(red, game.road(n1, n2)); }
  SUBCASE("a ship") { game.settlement(red, a2).play(red, game.ship(b3, b4)); }
  SUBCASE("a settlement that joins the two") {
    game.roads(red, {n1, n2}).play(red, game.settle(a2));
  }
  CHECK(game.seen<AwardMoved>().at(0).to == red);
}

TEST_CASE("F20 a move is judged once, when the ship has landed") {
  Voyage game;
  game.ships(red, {a0, b0, b1, b2, b3, b4, b5}).settlement(red, a0).roll_nothing(red);
  const MoveShip shorter = game.sail({b4, b5}, {b1, c1});
  REQUIRE(game[red].road_length == 6);

  SUBCASE("a holder who is no shorter keeps it from an equal rival") {
    game.roads(blue, {n0, n1, n2, n3, n4, n5, n6}).play(red, game.sail({b4, b5}, {b4, a4}));
    CHECK(game.state.longest_road == red);
    CHECK(game.seen<AwardMoved>().empty());
  }
  SUBCASE("a shorter one keeps it in a tie") {
    game.roads(blue, {n0, n1, n2, n3, n4, n5}).play(red, shorter);
    CHECK(game[red].road_length == 5);
    CHECK(game.state.longest_road == red);
  }
  SUBCASE("loses it to the one longest") {
    game.roads(blue, {n0, n1, n2, n3, n4, n5, n6}).play(red, shorter);
    CHECK(game.state.longest_road == blue);
  }
  SUBCASE("and to nobody if two are longest") {
    game.roads(blue, {n0, n1, n2, n3, n4, n5, n6}).roads(orange, {a1, a2, a3, a4, a5, a6, a7});
    CHECK_FALSE(game.play(red, shorter).state.longest_road);
  }
  SUBCASE("a move can win it") {
    game.ships(red, {b1, c1}).roads(blue, {n0, n1, n2, n3, n4, n5, n6, n7});
    game.ships(red, {b3, c3}).ships(red, {b5, b6});
    REQUIRE(game.state.longest_road == blue);
    CHECK(game.play(red, game.sail({b1, c1}, {b6, b7})).state.longest_road == red);
  }
}

}  // namespace
}  // namespace hexhold::test::chart
