#include "tests/support/scene.hpp"

namespace hexhold::test {
namespace {

using namespace classic;
using enum Terrain;

/// The middle hex is `terrain` with a 5, and the robber is out of the way.
Scene with(const Option& option, Terrain terrain, int seats = 4) {
  Scene game{classic::game(), {.seats = seats, .options = {{option, 1}}}};
  game.tile("0,0", terrain, 5).robber("0,2");
  return game;
}

TEST_CASE("O1 an eruption removes roads and settlements and reduces cities, and then ore is paid") {
  Scene game = with(options::volcano, mountains);
  game.city(red, "0,0,N").roads(red, {"1,-2,S", "0,0,N", "1,-1,S"});
  game.settlement(blue, "0,0,S").settlement(blue, "2,0,S").roll(red, 2, 3, {1});

  CHECK(game[red].cities.empty());
  CHECK(game[red].settlements == Corners{game.corner("0,0,N")});
  CHECK(game[red].roads == Edges{game.edge("1,-2,S", "0,0,N")});  // it only points at the hex (G3)
  CHECK(game[blue].settlements == Corners{game.corner("2,0,S")});
  CHECK(game.hand(red) == Goods{.ore = 1});
  CHECK(game.hand(blue).empty());

  CHECK(game.seen<VolcanoStirred>().at(0).erupted);
  CHECK(game.seen<RoadLost>().at(0).edge == game.edge("0,0,NE"));
  CHECK(game.seen<CityReduced>().at(0).seat == red);
  CHECK(game.seen<BuildingLost>().at(0).seat == blue);
}

TEST_CASE("O1 a volcano is quiet on 2 to 6") {
  for (int die = 2; die <= 6; ++die) {
    Scene game = with(options::volcano, mountains);
    CHECK(game.city(red, "0,0,N").roll(red, 2, 3, {die}).hand(red) == Goods{.ore = 2});
  }
}

TEST_CASE("O1 no die is rolled for mountains that do not yield") {
  Scene game = with(options::volcano, mountains);
  game.settlement(white, "2,0,S");
  SUBCASE("with only a road") { game.roads(red, {"0,0,N", "1,-1,S"}); }
  SUBCASE("under the robber") { game.city(red, "0,0,N").robber("0,0"); }
  SUBCASE("for a player who has left") { game.city(blue, "0,0,N").play(blue, Resign{}); }
  SUBCASE("or with the option off") { (game = with(options::gold, mountains)).city(red, "0,0,N"); }
  CHECK(game.roll(red, 2, 3).seen<VolcanoStirred>().empty());
}

TEST_CASE("O1 each mountain hex has its own die, and only it erupts") {
  Scene game = with(options::volcano, mountains);
  game.tile("2,0", mountains, 5).city(red, "0,0,N").city(red, "2,0,S").roll(red, 2, 3, {2, 1});
  CHECK(game[red].cities == Corners{game.corner("0,0,N")});
  CHECK(game.hand(red) == Goods{.ore = 3});
}

TEST_CASE("O1 a city needs a settlement piece to fall back on") {
  Scene game = with(options::volcano, mountains);
  game.city(red, "0,0,N");
  for (const Name at : {"2,0,N", "2,0,S", "-2,0,N", "-2,0,S"}) game.settlement(red, at);

  SUBCASE("with none it is removed") {
    game.settlement(red, "0,2,S").roll(red, 2, 3, {1});
    CHECK_FALSE(game.state.owner(game.corner("0,0,N")));
  }
  SUBCASE("one that the eruption frees will do") {
    game.settlement(red, "0,0,S").roll(red, 2, 3, {1});
    CHECK(game[red].settlements.has(game.corner("0,0,N")));
  }
}

TEST_CASE("O1 an eruption under the longest road passes it on, and cut-off roads still lead on") {
  Scene game = with(options::volcano, mountains);
  game.settlement(red, "0,0,N").hand(red, {.lumber = 1, .brick = 1});
  game.roads(red, {"1,-2,S", "0,0,N", "1,-1,S", "0,1,N", "0,0,S", "-1,2,N"});
  game.roads(blue, {"-2,0,N", "-1,-1,S", "-2,1,N", "-2,0,S", "-3,1,N", "-2,-1,S"});
  REQUIRE(game.state.longest_road == red);

  game.roll(red, 2, 3, {1});
  CHECK(game[red].road_length == 1);
  CHECK(game.state.longest_road == blue);
  CHECK(game.offers(red, BuildRoad{game.edge("-1,2,N", "0,1,S")}));
}

TEST_CASE("O1 a player who loses every piece is out") {
  Scene game = with(options::volcano, mountains, 3);
  game.settlement(red, "0,0,N").hand(red, {.wool = 2}).roads(blue, {"2,0,N", "3,-1,S"});

  SUBCASE("and the game goes on without the roller") {
    game.settlement(orange, "2,0,S").roll(red, 2, 3, {1});
    CHECK(game.seen<WipedOut>().at(0).seat == red);
    CHECK(game.state.playing == Seats{blue, orange});
    CHECK(game.hand(red).empty());
    CHECK(game.offers(blue, Roll{}));
  }
  SUBCASE("and the last player wins") {
    game.settlement(orange, "0,0,S").roll(red, 2, 3, {1});
    CHECK(game.winners() == Seats{blue});
  }
}

TEST_CASE("O1 nobody wins when all are wiped out at once") {
  Scene game = with(options::volcano, mountains, 2);
  game.settlement(red, "0,0,N").settlement(blue, "0,0,S").roll(red, 2, 3, {1});
  CHECK(game.ending() == "nobody_left");
  CHECK(game.winners().empty());
}

TEST_CASE("O2 on a 6, hills that yield to anyone give the roller a point") {
  for (int die = 1; die <= 6; ++die) {
    Scene game = with(options::gold, hills);
    game.settlement(blue, "0,0,N").roll(red, 2, 3, {die});
    CHECK(game.points(red) == (die == 6 ? 1 : 0));
    CHECK(game.view(blue).players[0].gold == game.points(red));
    CHECK(game.points(blue) == 1);
    CHECK(game.hand(blue) == Goods{.brick = 1});
  }
}

TEST_CASE("O2 no die is rolled for hills that do not yield") {
  Scene game = with(options::gold, hills);
  SUBCASE("with no building") { game.settlement(red, "2,0,S"); }
  SUBCASE("under the robber") { game.city(red, "0,0,N").robber("0,0"); }
  SUBCASE("or with the option off") { (game = with(options::volcano, hills)).city(red, "0,0,N"); }
  CHECK(game.roll(red, 2, 3).seen<GoldSought>().empty());
}

TEST_CASE("O2 each hills hex has its own die, and gold can win the game") {
  Scene game = with(options::gold, hills);
  game.state.setup.set(options::points_to_win, 4);
  game.tile("2,0", hills, 5).settlement(red, "0,0,N").settlement(red, "2,0,S");
  CHECK(game.roll(red, 2, 3, {6, 6}).winners() == Seats{red});
}

TEST_CASE("O3 doubles give the roller one resource that the bank has") {
  Scene game = with(options::technology, forest);
  game.hand(blue, {.ore = 19}).roll(red, 2, 2);
  CHECK(game.waiting() == Seats{red});
  CHECK(game.refuses(red, PickResource{Good::ore}) == "bank_short");

  game.play(red, PickResource{Good::grain});
  CHECK(game.hand(red) == Goods{.grain = 1});
  CHECK(game.offers(red, EndTurn{}));
}

TEST_CASE("O3 nothing is picked") {
  Scene game = with(options::technology, forest);
  SUBCASE("without doubles") { game.roll(red, 1, 3); }
  SUBCASE("from an empty bank") { game.hand(blue, Goods::of_each_resource(19)).roll(red, 2, 2); }
  SUBCASE("with the option off") { (game = with(options::gold, forest)).roll(red, 2, 2); }
  CHECK(game.offers(red, EndTurn{}));
}

TEST_CASE("O1 O2 O3 combine in one roll: volcanoes, cards, gold, and the pick") {
  Scene game = with(options::volcano, mountains, 2);
  game.state.setup.set(options::gold, 1).set(options::technology, 1);
  game.tile("0,0", mountains, 8).tile("-2,0", hills, 8);
  game.city(red, "0,0,N").settlement(blue, "-2,0,N");

  game.roll(red, 4, 4, {1, 6}).play(red, PickResource{Good::wool});
  CHECK(game.hand(red) == Goods{.wool = 1, .ore = 1});
  CHECK(game.points(red) == 2);
}

TEST_CASE("a head start is a knight, and cards that come after the first roll and its 7") {
  Scene game{classic::game(), {.seats = 2, .options = {{options::head_start, 5}}}};
  CHECK(game[blue].holds_playable(Card::knight));
  CHECK(game.state.deck[Card::knight] == 12);

  game.robber("0,2").roll(red, 3, 4);
  CHECK(game.hand(red).empty());
  game.play(red, MoveRobber{game.hex("0,0")});
  CHECK(game.hand(red) == Goods::of_each_resource(5));

  game.hand(red, {.ore = 17}).skip_to(blue).roll_nothing(blue);
  CHECK(game.hand(blue) == Goods{.lumber = 5, .brick = 5, .wool = 5, .grain = 5, .ore = 2});
  CHECK(game.skip_to(red).roll_nothing(red).hand(red) == Goods{.ore = 17});
}

}  // namespace
}  // namespace hexhold::test
