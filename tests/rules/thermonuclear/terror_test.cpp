// The terrorist, and the ways in which the game ends.

#include "tests/rules/thermonuclear/front.hpp"

namespace hexhold::test {
namespace {

using namespace classic;
using namespace thermonuclear;

/// Passes the turns of a whole round, up to the start of red's.
void go_round(Scene& game) {
  const Seat last = game.state.order_from(red).back();
  game.skip_to(last).roll_nothing(last);
  while (game.state.turn.seat == last) game.play(game.waiting().front(), EndTurn{});
}

TEST_CASE("T23 the terrorist stops building beside it, but no production") {
  Front game;
  game.homes().tile("0,-2", Terrain::forest, 5).robber("0,-2");
  game.roads(red, {"0,-2,N", "1,-3,S", "0,-1,N"}).roll(red, 2, 3);
  CHECK(game.hand(red) == Goods{.lumber = 1});

  game.hand(red, {.lumber = 1, .brick = 1, .wool = 1, .grain = 3, .ore = 1});
  const Moves beside{BuildCity{game.corner("0,-2,N")}, BuildSettlement{game.corner("0,-1,N")},
                     BuildRoad{game.edge("0,-2,N", "0,-3,S")}};
  for (const Move& move : beside) CHECK_FALSE(game.offers(red, move));
  CHECK(game.offers(red, BuildRoad{game.edge("1,-3,S", "1,-2,N")}));
  game.robber("0,0");
  for (const Move& move : beside) CHECK(game.offers(red, move));
}

TEST_CASE("T23 a knight moves it to another hex, and it takes no resource") {
  Front game;
  game.homes().robber("0,0").hand(blue, {.wool = 2}).cards(red, {Card::knight});
  game.play(red, PlayKnight{});
  CHECK_FALSE(game.offers(red, MoveTerrorist{game.hex("0,0")}));
  game.play(red, MoveTerrorist{game.hex("0,2")});
  CHECK(game.seen<TerroristMoved>().at(0).hex == game.hex("0,2"));

  game.play(red, ForgoSabotage{});
  CHECK(game.seen<SabotageForgone>().size() == 1);
  CHECK(game.hand(blue) == Goods{.wool = 2});
  CHECK(game.offers(red, Roll{}));
}

TEST_CASE("T23 on the last hex it may stay") {
  Front game;
  game.only({"0,0"}).settlement(red, "0,0,N").robber("0,0").roll(red, 3, 4);
  CHECK(legal_moves(game.state, red) == Moves{MoveTerrorist{game.hex("0,0")}});
}

TEST_CASE("T24 each attack has its own odds, and there is one try") {
  Front start;
  start.homes().settlement(blue, "0,0,N").city(orange, "0,1,N").hand(blue, {.missile = 1});
  start.roads(blue, {"0,0,N", "1,-1,S"});
  start.terrorise("0,0");
  const auto wealth = [](const Front& game) {
    return game.points(blue) + game.points(orange) + game.missiles(blue) + game[blue].roads.size();
  };

  const std::vector<std::pair<Move, int>> attacks{{SabotageRoad{start.edge("0,0,NE")}, 5},
                                                  {SabotageBuilding{start.corner("0,0,N")}, 3},
                                                  {SabotageBuilding{start.corner("0,1,N")}, 3},
                                                  {StealMissile{blue}, 2}};
  for (const auto& [attack, highest] : attacks) {
    Front hit = start;
    hit.play(red, attack, {highest});
    CHECK(wealth(hit) == wealth(start) - 1);
    CHECK(hit.seen<SabotageRolled>().at(0).hit);

    Front miss = start;
    miss.play(red, attack, {highest + 1});
    CHECK(wealth(miss) == wealth(start));
    CHECK_FALSE(miss.seen<SabotageRolled>().at(0).hit);
    CHECK(miss.offers(red, EndTurn{}));
  }
}

TEST_CASE("T24 G3 only what opponents have beside the hex can be attacked") {
  Front game;
  game.homes().settlement(red, "0,1,N").roads(red, {"0,1,N", "0,0,S"}).hand(blue, {.missile = 1});
  game.roads(blue, {"1,-2,S", "0,0,N"});
  CHECK(game.terrorise("0,0").offers(red, EndTurn{}));
}

TEST_CASE("T25 a stolen missile strikes at once, close by, and unanswered") {
  Front game;
  game.homes().settlement(blue, "0,0,N").hand(blue, {.missile = 2});
  game.terrorise("0,2").play(red, StealMissile{blue}, {1});
  CHECK(game.seen<MissileStolen>().size() == 1);
  CHECK(game.listed<AimStolenMissile>(red).size() == 4);
  CHECK_FALSE(game.offers(red, AimStolenMissile{game.hex("0,0")}));

  game.play(red, AimStolenMissile{game.hex("0,2")}, {3});
  CHECK(game.irradiated("0,2"));
  CHECK(game[blue].settlements.size() == 1);
  CHECK(game.missiles(red) == 0);
  CHECK(game.missiles(blue) == 1);
  CHECK(game.offers(red, EndTurn{}));
}

TEST_CASE("T26 the victim spends knights on new rolls, again and again") {
  Front game;
  game.homes().knights(blue, 1).cards(blue, {Card::knight, Card::knight});
  game.terrorise("0,2").play(red, SabotageBuilding{game.corner("0,2,S")}, {1});
  game.play(blue, ForceReroll{}, {2});

  SUBCASE("until one misses") {
    game.play(blue, ForceReroll{}, {4});
    CHECK(game[blue].settlements.size() == 1);
    CHECK(game.state.largest_army == blue);
    CHECK_FALSE(game.state.turn.card_played);
  }
  SUBCASE("until they run out") {
    CHECK(game.play(blue, ForceReroll{}, {3})[blue].settlements.empty());
  }
  CHECK(game.offers(red, EndTurn{}));
}

TEST_CASE("T26 G1 a victim who might hold a knight is asked") {
  Front game;
  game.homes().cards(blue, {Card::monopoly});
  game.terrorise("0,2").play(red, SabotageBuilding{game.corner("0,2,S")}, {1});
  CHECK(legal_moves(game.state, blue) == Moves{AcceptSabotage{}});
  CHECK(game.play(blue, AcceptSabotage{})[blue].settlements.empty());
}

TEST_CASE("T27 a declared lead wins at the start of the next turn") {
  for (const auto& [seats, lead] : {std::pair{3, 4}, {4, 3}, {5, 2}, {6, 2}}) {
    Front game{{.seats = seats}};
    game.settlement(blue, "0,2,S");
    const std::array sites{"0,0,N", "0,1,N", "-1,1,N", "0,-2,N"};
    for (int i = 0; i < lead; ++i) game.settlement(red, sites.at(index(i)));
    CHECK(game.refuses(red, DeclareVictory{}) == "no_lead");

    game.settlement(red, "2,-2,N").play(red, DeclareVictory{});
    CHECK(game.seen<VictoryDeclared>().at(0).seat == red);
    CHECK(game.ending().empty());
    go_round(game);
    CHECK(game.ending() == "declared_victory");
    CHECK(game.winners() == Seats{red});
  }
}

TEST_CASE("T27 ten points win nothing without a declaration") {
  Front game;
  for (const Name at : {"0,0,N", "0,1,N", "-1,1,N", "2,-2,N"}) game.city(red, at);
  game.homes().knights(red, 3);
  go_round(game);
  CHECK(game.points(red) == 10);
  CHECK(game.ending().empty());
}

TEST_CASE("T27 a declaration lapses when the lead is gone") {
  Front game;
  game.homes().city(red, "0,0,N").settlement(red, "0,1,N").play(red, DeclareVictory{});
  go_round(game.settlement(blue, "-2,2,S"));
  CHECK(game.seen<DeclarationLapsed>().size() == 1);

  go_round(game.settlement(red, "-1,1,N"));
  CHECK(game.ending().empty());
}

TEST_CASE("T28 the dolphins win when no land is left, before the aliens") {
  Front game;
  game.only({"0,0"}).settlement(red, "0,0,N").hand(red, {.missile = 1});
  CHECK(game.salvo(red, {"0,0"}, {1}).ending() == "dolphins");
  CHECK(game.winners().empty());
}

TEST_CASE("T28 whatever takes the last building wins") {
  Front game;
  game.settlement(blue, "0,2,S").tile("0,2", Terrain::forest, 5).hand(red, {.missile = 1});

  SUBCASE("a missile") { CHECK(game.salvo(red, {"0,2"}, {1}).ending() == "aliens"); }
  SUBCASE("a missile's flood") { CHECK(game.fallout(9).salvo(red, {"0,0"}).ending() == "aliens"); }
  SUBCASE("nature's wrath") { CHECK(game.fallout(9).roll(red, 2, 3).ending() == "nature"); }
  SUBCASE("the terrorist") {
    game.terrorise("0,2").play(red, SabotageBuilding{game.corner("0,2,S")}, {1});
    CHECK(game.ending() == "terrorists");
  }
  SUBCASE("a stolen missile") {
    game.hand(blue, {.missile = 1});
    game.terrorise("0,2").play(red, StealMissile{blue}, {1});
    CHECK(game.play(red, AimStolenMissile{game.hex("0,2")}, {1}).ending() == "terrorists");
  }
  CHECK(game.winners().empty());
}

TEST_CASE("T28 T16 missiles still in the air never land once the game is over") {
  Front game;
  game.city(red, "0,0,N").hand(red, {.missile = 2});
  game.play(red, game.missile_at("0,0")).play(red, game.missile_at("1,1"));
  game.set([&](Play& play) { reduce_city(play, red, game.corner("0,0,N")); });

  CHECK(game.play(red, EndSalvo{}, {1}).ending() == "aliens");
  CHECK_FALSE(game.irradiated("1,1"));
}

TEST_CASE("T29 a game that ends with no missile launched says so") {
  Front game;
  game.homes().city(red, "0,0,N").settlement(red, "0,1,N").hand(red, {.missile = 1});
  game.play(red, DeclareVictory{});

  SUBCASE("in peace") {
    go_round(game);
    CHECK(game.seen<PeaceKept>().size() == 1);
    CHECK_FALSE(game.report().missile_launched);
  }
  SUBCASE("after a launch") {
    go_round(game.salvo(red, {"2,0"}));
    CHECK(game.seen<PeaceKept>().empty());
    CHECK(game.report().missile_launched);
  }
  CHECK(game.winners() == Seats{red});
}

TEST_CASE("T30 a player with no building rolls, holds one missile, and launches") {
  Front game;
  game.settlement(blue, "0,2,S").hand(red, {.ore = 6}).cards(red, {Card::monopoly});
  game.roll_nothing(red).play(red, BuyMissile{}).play(red, PlayMonopoly{Good::wool});
  CHECK(game.refuses(red, BuyMissile{}) == "missile_cap");

  game.skip_to(red).hand(blue, {.missile = 1});
  CHECK(game.salvo(red, {"0,2"}, {6}).irradiated("0,2"));
}

TEST_CASE("C19 T27 a player who has resigned counts for no lead, and the last one left wins") {
  Front game{{.seats = 3}};
  game.city(red, "0,0,N").city(red, "0,1,N").city(blue, "-1,1,N");
  CHECK_FALSE(game.offers(red, DeclareVictory{}));
  CHECK(game.play(blue, Resign{}).offers(red, DeclareVictory{}));
  CHECK(game.play(red, Resign{}).winners() == Seats{orange});
  CHECK(game.ending() == "last_player");
}

}  // namespace
}  // namespace hexhold::test
