#include "tests/rules/cities_knights/province.hpp"

namespace hexhold::test::province {
namespace {

TEST_CASE("K10 the barbarians attack on their seventh step, before anyone can activate") {
  Province game;
  game.city(red, a4);
  for (int step = 1; step < 7; ++step) {
    game.roll(1, 2, EventFace::barbarians).time_out(game.state.turn.seat);
    game.roll(1, 2, EventFace::trade).time_out(game.state.turn.seat);
    CHECK(game.expansion_view().barbarians.step == step);
  }
  game.roads(red, {a4, a5}).knight(red, a5).hand(red, {.grain = 1});
  CHECK(game.points(red) == 2);
  CHECK_FALSE(game.can<ActivateKnight>(red));
  CHECK(game.roll(1, 2, EventFace::barbarians).points(red) == 1);
}

TEST_CASE("K11 Catan wins if its active knights are as strong as the number of cities") {
  Province game;
  game.city(red, a2).metropolis(blue, a4, trade).city(orange, a6).settlement(white, b4);
  game.guard(red, strong).roads(white, {b4, b5}).knight(white, b5, mighty);

  SUBCASE("one short") {
    const BarbariansAttacked fight = game.attack().seen<BarbariansAttacked>().at(0);
    CHECK(fight.strength == 3);
    CHECK(fight.defences == List<Count, max_seats>{2, 0, 0, 0});
    CHECK_FALSE(fight.catan_wins);
  }
  SUBCASE("level") {
    CHECK(game.guard(blue, basic).attack().seen<BarbariansAttacked>().at(0).catan_wins);
    CHECK(game.state.cities().size() == 3);
  }
}

TEST_CASE("K12 the one best defender gains a point, even with no city") {
  Province game;
  game.city(red, a4).guard(red, basic).guard(blue, basic).guard(blue, basic);
  game.defender_points(blue, 6).attack();
  CHECK(game.points(blue) == 7);
  CHECK(game.points(red) == 2);
  CHECK(game.is_free(red));
  CHECK(game.skip_to(blue).attack().points(blue) == 7);
}

TEST_CASE("K12 a defeat earns no point") {
  Province game;
  CHECK(game.city(red, a2).city(red, a4).guard(blue, basic).attack().points(blue) == 0);
}

TEST_CASE("K13 tied defenders each draw from a deck of their choice, in turn order") {
  Province game;
  game.guard(red, strong).guard(orange, strong).guard(white, basic).skip_to(blue);

  SUBCASE("and gain no point") {
    CHECK(game.attack().waiting() == Seats{orange});
    CHECK(game.listed<DrawProgress>(orange).size() == 3);
    CHECK(game.play(orange, DrawProgress{politics}, {Card::spy}).waiting() == Seats{red});
    CHECK(game.play(red, DrawProgress{science}, {Card::crane}).is_free(blue));
    CHECK(game[orange].cards[Card::spy] == 1);
    CHECK(game[red].cards[Card::crane] == 1);
    CHECK(game.points(red) + game.points(orange) == 0);
  }
  SUBCASE("not from an empty deck") {
    game.deck({Card::spy});
    CHECK(game.attack().listed<DrawProgress>(orange).size() == 1);
    CHECK(game.play(orange, DrawProgress{politics}, {Card::spy}).is_free(blue));
  }
  SUBCASE("a fifth card is discarded when all have drawn") {
    game.cards(orange, {Card::merchant, Card::merchant, Card::merchant, Card::merchant}).attack();
    CHECK(game.play(orange, DrawProgress{politics}, {Card::spy}).waiting() == Seats{red});
    CHECK(game.play(red, DrawProgress{politics}, {Card::spy}).waiting() == Seats{orange});
    CHECK(game.play(orange, DiscardProgress{Card::merchant}).is_free(blue));
  }
}

TEST_CASE("K13 a defence of 0 earns nothing") {
  Province game;
  CHECK(game.attack().is_free(red));
  for (const Seat seat : game.state.seats()) CHECK(game.points(seat) == 0);
}

TEST_CASE("K14 the weakest of those who have a plain city lose one") {
  Province game;
  game.city(red, a2).city(blue, a4).metropolis(orange, a6, trade).settlement(white, b4);
  game.metropolis(orange, d6, politics).guard(red, basic);

  SUBCASE("a defence of 0") { CHECK(game.attack().state.cities() == game.corners({a2, a6, d6})); }
  SUBCASE("those with no city to lose are passed over") {
    CHECK(game.guard(blue, strong).attack().state.cities() == game.corners({a4, a6, d6}));
  }
  SUBCASE("a tie") {
    CHECK(game.guard(blue, basic).attack().state.cities() == game.corners({a6, d6}));
  }
}

TEST_CASE("K14 nothing is lost where there are only metropolises") {
  Province game;
  CHECK(game.metropolis(red, a4, trade).attack().points(red) == 4);
  CHECK(game.is_free(red));
}

TEST_CASE("K15 the owners pick at once, and the city produces as a settlement on that roll") {
  Province game;
  game.tile("0,0", Terrain::forest, 5).city(red, a4).city(red, a2).metropolis(red, a6, trade);
  game.wall(red, a4).wall(red, a2).city(blue, d2).city(blue, d4).attack(2, 3);
  CHECK(game.waiting() == Seats{red, blue});
  CHECK(game.sites<LoseCity>(red) == game.corners({a2, a4}));

  CHECK(game.play_at<LoseCity>(blue, d4).waiting() == Seats{red});
  CHECK(game.hand(red).empty());
  CHECK(game.play_at<LoseCity>(red, a4).hand(red) == Goods{.lumber = 1});
  CHECK(game[red].settlements == game.corners({a4}));
  CHECK(game.holdings(red).wall_supply == 2);
  CHECK(game.holdings(red).walls.front() == game.corner(a2));
  CHECK(game.holdings(red).fallen.empty());
}

/// Red has cities at a2 and a4, and all its settlements.
Province with_no_settlement_piece() {
  Province game{{.options = {{cities_knights::points_option, 20}}}};
  game.tile("0,0", Terrain::forest, 5).city(red, a2).city(red, a4);
  for (const Name at : {m2, m4, m6, d2, d4}) game.settlement(red, at);
  return game;
}

TEST_CASE("K16 with no settlement piece the city stays, fallen, and is a settlement") {
  Province game = with_no_settlement_piece();
  game.wall(red, a4).attack(2, 3).play_at<LoseCity>(red, a4);
  CHECK(game.holdings(red).fallen == List<Corner, 4>{game.corner(a4)});
  CHECK(game.points(red) == 8);
  CHECK(game.hand(red) == Goods{.lumber = 1});
  CHECK(game.expansion_view().barbarians.strength == 1);
  CHECK(game.holdings(red).wall_supply == 3);
  const Supply left = game.view(blue).players[index(red)].supply;
  CHECK(left.settlements == 0);
  CHECK(left.cities == 2);

  game.hand(red, plenty).roads(red, {a4, a5, a6}).cards(red, {Card::medicine});
  CHECK_FALSE(game.can<BuildSettlement>(red));
  CHECK(game.sites<BuildWall>(red) == game.corners({a2}));
  CHECK(game.sites<BuildCity>(red) == game.corners({a4}));
  CHECK(game.sites<PlayMedicine>(red) == game.corners({a4}));

  CHECK(game.play_at<BuildCity>(red, a4).hand(red) == plenty - Goods{.grain = 2, .ore = 3});
  CHECK(game.points(red) == 9);
  CHECK(game.holdings(red).fallen.empty());
  CHECK(game.hand(red, plenty).sites<BuildCity>(red).size() == 5);
  CHECK_FALSE(game.can<BuildSettlement>(red));
}

TEST_CASE("K16 either of two fallen cities may be raised") {
  Province game = with_no_settlement_piece();
  game.attack().play_at<LoseCity>(red, a4).skip_to(red).attack();
  CHECK(game.hand(red, plenty + Goods{.paper = 1}).sites<BuildCity>(red) == game.corners({a2, a4}));
  CHECK_FALSE(game.can<Improve>(red));
  CHECK(game.play_at<BuildCity>(red, a2).hand(red, plenty).sites<BuildCity>(red) ==
        game.corners({a4}));
}

TEST_CASE("K16 raising a fallen city takes no piece") {
  Province game{{.options = {{cities_knights::points_option, 20}}}};
  for (const Name at : {a2, a4, a6, b4}) game.city(red, at);
  for (const Name at : {m2, m4, m6, d2, d4}) game.settlement(red, at);
  game.attack().play_at<LoseCity>(red, a4).hand(red, plenty);
  CHECK(game.view(red).players[index(red)].supply.cities == 0);
  CHECK(game.play_at<BuildCity>(red, a4).points(red) == 13);
}

TEST_CASE("K17 an attack leaves every knight inactive, and the ship at step 0") {
  Province game;
  game.guard(red, strong).guard(blue, basic);
  SUBCASE("won") {}
  SUBCASE("lost") { game.city(red, a2).city(blue, a4).city(orange, a6).city(white, b4); }
  game.attack();
  CHECK(game.knight_on(red, n0) == "2 idle");
  CHECK(game.knight_on(blue, n7) == "1 idle");
  CHECK(game.expansion_view().barbarians.step == 0);
}

TEST_CASE("K18 nothing moves the robber before the first attack") {
  Province game;
  game.hand(blue, {.ore = 8}).roads(red, {a7, a8}).knight(red, a7, basic, active);
  game.cards(red, {Card::bishop}).roll(3, 4).play(blue, Discard{{.ore = 4}});
  CHECK(game.is_free(red));
  CHECK_FALSE(game.can<Chase>(red));
  CHECK_FALSE(game.can<PlayBishop>(red));
  CHECK(game.state.board.robber == game.hex("2,0"));
}

TEST_CASE("K18 a first attack on a 7 takes a wall before the discards, and then the robber moves") {
  Province game;
  game.city(blue, a4).wall(blue, a4).hand(blue, {.ore = 9}).attack(3, 4);
  CHECK(game.points(blue) == 1);
  game.play(blue, Discard{{.ore = 4}});
  CHECK(game.play(red, MoveRobber{game.hex("0,0"), blue}, {Good::ore}).is_free(red));
  CHECK(game.skip_to(blue).roll(3, 4).can<MoveRobber>(blue));
}

}  // namespace
}  // namespace hexhold::test::province
