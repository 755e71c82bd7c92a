// The opening, building, owning missiles, and the continuation.

#include "tests/rules/thermonuclear/front.hpp"

namespace hexhold::test {
namespace {

using namespace classic;
using namespace thermonuclear;

template <class T>
void play_defaults_until(Scene& game) {
  while (!game.state.steps.back().is<T>()) {
    const Seat seat = game.waiting().front();
    game.play(seat, default_move(game.state, seat).value());
  }
}

/// The civilization phase, begun afresh on the pieces that `game` has.
void civilize(Scene& game) {
  game.set([](Play& play) {
    war(play).era = WarEra::civilization;
    play.drop_steps();
    play.then(Civilization{});
    play.then(TakingWarSupplies{play.state().seats()});
    advance(play);
  });
}

TEST_CASE("T1 the second settlement yields nothing") {
  Scene game{thermonuclear::game(), {.opening = true, .dealt = true}};
  play_defaults_until<Civilizing>(game);

  for (const Seat seat : game.state.seats()) {
    CHECK(game[seat].settlements.size() == 2);
    CHECK(game[seat].roads.size() == 2);
    CHECK(game.hand(seat) == Goods{});
  }
  CHECK(game.waiting() == Seats{red});
}

TEST_CASE("T2 a fifth settlement makes its round the last") {
  Front game{{.seats = 3}};
  game.homes().roads(red, {"0,-2,N", "1,-3,S"}).roads(orange, {"-2,-1,S", "-2,0,N"});
  game.settlement(blue, "0,0,N").settlement(blue, "0,1,N").settlement(blue, "-1,1,N");
  game.roads(blue, {"0,2,S", "-1,3,N", "-1,2,S"});
  civilize(game);

  CHECK(game.refuses(red, EndTurn{}) == "place_first");
  CHECK(game.refuses(red, BuildSettlement{game.corner("2,-2,N")}) == "place_first");
  game.play(red, BuildRoad{game.edge("1,-3,S", "1,-2,N")});
  game.play(blue, BuildSettlement{game.corner("-1,2,S")});
  game.play(orange, BuildRoad{game.edge("-2,0,N", "-1,-1,S")});

  CHECK(game.state.steps.back().is<TakingWarSupplies>());
  CHECK(game.hand(blue) == Goods{});
}

TEST_CASE("T2 a player with nowhere to place ends the phase, after the later seats") {
  Front game{{.seats = 3}};
  game.homes().roads(red, {"0,3,N", "0,2,S", "-1,3,N"});
  civilize(game);

  game.play(red, BuildRoad{game.edge("0,-2,N", "1,-3,S")});
  CHECK(game.waiting() == Seats{orange});
  game.play(orange, BuildRoad{game.edge("-2,-1,S", "-2,0,N")});
  CHECK(game.state.steps.back().is<TakingWarSupplies>());
}

TEST_CASE("T2 a player shut in after their own go makes that round the last") {
  const auto shut_in_red = [](int revision) {
    Front game{{.seats = 3, .revision = revision}};
    game.homes().roads(blue, {"0,-3,S", "0,-2,N"}).roads(blue, {"1,-2,N", "1,-3,S"});
    game.roads(orange, {"1,-2,S", "0,-1,N"});
    civilize(game);
    game.play(red, BuildRoad{game.edge("0,-2,N", "1,-3,S")});
    game.play(blue, BuildRoad{game.edge("0,2,S", "-1,3,N")});
    game.play(orange, BuildRoad{game.edge("0,-1,N", "1,-3,S")});
    return game;
  };
  CHECK(shut_in_red(2).state.steps.back().is<TakingWarSupplies>());

  Front released = shut_in_red(1);
  released.play(blue, BuildRoad{released.edge("0,2,S", "0,3,N")});
  released.play(orange, BuildRoad{released.edge("-2,-1,S", "-2,0,N")});
  CHECK(released.state.steps.back().is<TakingWarSupplies>());
}

TEST_CASE("T2 a player who has resigned is passed over, and the phase goes on") {
  Front game{{.seats = 3}};
  civilize(game.homes());
  game.play(red, Resign{});
  game.play(blue, BuildRoad{game.edge("0,2,S", "-1,3,N")});
  game.play(orange, BuildRoad{game.edge("-2,-1,S", "-2,0,N")});

  CHECK(game.waiting() == Seats{blue});
}

TEST_CASE("T3 Armageddon brings three uranium, two picks and the terrorist") {
  Scene game{thermonuclear::game(), {.seats = 3, .opening = true, .dealt = true}};
  play_defaults_until<Civilizing>(game);
  CHECK_FALSE(game.state.board.robber);
  play_defaults_until<TakingWarSupplies>(game);
  CHECK(game.state.board.robber == game.state.board.of(Terrain::desert).front());

  CHECK(game.refuses(blue, TakeWarSupplies{{.wool = 1, .ore = 1}}) == "bad_pick");
  game.play(blue, TakeWarSupplies{{.wool = 2}});
  game.play(orange, TakeWarSupplies{{.lumber = 1, .grain = 1}});
  game.play(red, TakeWarSupplies{{.brick = 2}});

  CHECK(game.hand(blue) == Goods{.wool = 2, .ore = 3});
  CHECK(game.hand(orange) == Goods{.lumber = 1, .grain = 1, .ore = 3});
  CHECK(game.offers(red, Roll{}));
}

TEST_CASE("T4 settlements, cities and cards have new costs") {
  Front game;
  game.homes().roads(red, {"0,-2,N", "1,-3,S", "1,-2,N"}).roll_nothing(red);

  game.hand(red, {.lumber = 1, .brick = 1, .wool = 1});
  CHECK(game.play(red, BuildSettlement{game.corner("1,-2,N")}).hand(red) == Goods{});
  game.hand(red, {.grain = 3, .ore = 1});
  CHECK(game.play(red, BuildCity{game.corner("1,-2,N")}).hand(red) == Goods{});
  game.hand(red, {.wool = 1, .grain = 1, .ore = 1});
  CHECK(game.play(red, BuyCard{}, {Card::knight}).hand(red) == Goods{});
}

TEST_CASE("T5 the awards are worth one point, and the point cards are one missile") {
  Front game;
  game.homes().knights(blue, 3);
  game.roads(red, {"0,-2,N", "1,-3,S", "1,-2,N", "2,-3,S", "2,-2,N", "3,-3,S"});

  CHECK(game.points(red) == 2);
  CHECK(game.points(blue) == 2);
  CHECK(game.state.deck.points() == 0);
  CHECK(game.state.deck[thermonuclear_card] == 1);
}

TEST_CASE("T6 a road that leads to no building supports nothing") {
  Front game;
  game.homes().roads(red, {"1,-3,S", "1,-2,N", "2,-3,S"}).roll_nothing(red);
  game.hand(red, {.lumber = 3, .brick = 3, .wool = 1});
  const BuildRoad onward{game.edge("2,-3,S", "2,-2,N")};
  const BuildSettlement outpost{game.corner("2,-3,S")};
  CHECK_FALSE(game.offers(red, onward));
  CHECK_FALSE(game.offers(red, outpost));

  game.play(red, BuildRoad{game.edge("0,-2,N", "1,-3,S")});
  CHECK(game.offers(red, onward));
  CHECK(game.offers(red, outpost));
}

TEST_CASE("T6 an opponent's building cuts no path, but no road is built through it") {
  Front game;
  game.homes().roads(red, {"0,-2,N", "1,-3,S", "1,-2,N", "2,-3,S"}).roll_nothing(red);
  game.hand(red, {.lumber = 1, .brick = 1});

  SUBCASE("on the way") {
    game.settlement(blue, "1,-2,N");
    CHECK(game.offers(red, BuildRoad{game.edge("2,-3,S", "2,-2,N")}));
  }
  SUBCASE("at the end") {
    game.settlement(blue, "2,-3,S");
    CHECK_FALSE(game.offers(red, BuildRoad{game.edge("2,-3,S", "2,-2,N")}));
  }
}

TEST_CASE("T7 an opponent's orphaned road can be built over") {
  Front game;
  game.homes().roads(red, {"0,-2,N", "1,-3,S"}).roads(blue, {"1,-3,S", "1,-2,N", "2,-3,S"});
  game.hand(red, {.lumber = 1, .brick = 1}).roll_nothing(red);
  const Edge edge = game.edge("1,-3,S", "1,-2,N");

  SUBCASE("when it leads to no building") {
    CHECK(game.report().orphaned_roads == game[blue].roads);
    game.play(red, BuildRoad{edge});
    CHECK(game[red].roads.has(edge));
    CHECK(game[blue].road_length == 1);
  }
  SUBCASE("with Road Building too") {
    game.cards(red, {Card::road_building}).play(red, PlayRoadBuilding{});
    CHECK(game.play(red, BuildRoad{edge}).state.owner(edge) == red);
  }
  SUBCASE("but not when it leads to one") {
    game.settlement(blue, "2,-3,S");
    CHECK_FALSE(game.offers(red, BuildRoad{edge}));
  }
}

TEST_CASE("T8 Longest Road survives lost roads, until a rival builds a longer one") {
  Front game;
  game.homes().roads(blue, {"-3,3,N", "-2,2,S", "-2,3,N", "-1,2,S", "-1,3,N", "0,2,S"});
  game.roads(red, {"0,-2,N", "1,-3,S", "1,-2,N", "2,-3,S", "2,-2,N", "3,-3,S"});
  game.terrorise("-1,2").play(red, SabotageRoad{game.edge("-2,3,N", "-1,2,S")}, {1});
  CHECK(game[blue].road_length == 2);
  CHECK(game.state.longest_road == blue);

  game.hand(red, {.lumber = 2, .brick = 2});
  game.play(red, BuildRoad{game.edge("1,-3,S", "0,-1,N")});
  CHECK(game.state.longest_road == blue);
  game.play(red, BuildRoad{game.edge("0,-2,N", "0,-3,S")});
  CHECK(game.state.longest_road == red);
}

TEST_CASE("T8 a settlement that cuts the holder's road has the award judged as in classic") {
  Front game;
  game.homes().roads(blue, {"-3,3,N", "-2,2,S", "-2,3,N", "-1,2,S", "-1,3,N", "0,2,S"});
  game.settlement(red, "-2,3,N");
  CHECK_FALSE(game.state.longest_road);
}

/// Blue holds Longest Road with five on the south coast, and red has five round the middle hex.
Front rival_roads(int revision) {
  Front game{{.revision = revision}};
  game.homes().roads(blue, {"-3,3,N", "-2,2,S", "-2,3,N", "-1,2,S", "-1,3,N", "0,2,S"});
  game.settlement(red, "0,0,N")
      .roads(red, {"0,0,N", "1,-1,S", "0,1,N", "0,0,S", "-1,1,N", "0,-1,S"});
  return game;
}

TEST_CASE("T8 nature's wrath on the holder's road has the award judged as in classic") {
  for (const auto& [revision, holder] : {std::pair{1, blue}, {2, red}}) {
    Front game = rival_roads(revision);
    game.fallout(9).tile("0,2", Terrain::forest, 5).roll(red, 2, 3);
    CHECK(game[blue].road_length == 4);
    CHECK(game.state.longest_road == holder);
  }
}

TEST_CASE("T8 a flood over the holder's road has the award judged as in classic") {
  for (const auto& [revision, holder] : {std::pair{1, blue}, {2, red}}) {
    Front game = rival_roads(revision);
    game.fallout(9).hand(red, {.missile = 1});
    game.salvo(red, {"1,1"});
    CHECK(game[blue].road_length == 0);
    CHECK(game.state.longest_road == holder);
  }
}

TEST_CASE("T8 a disaster that spares the holder's road moves no award") {
  Front game = rival_roads(2);
  game.terrorise("-1,2").play(red, SabotageRoad{game.edge("-2,3,N", "-1,2,S")}, {1});
  game.fallout(9).tile("0,0", Terrain::forest, 5).play(red, EndTurn{}).roll(blue, 2, 3);
  CHECK(game[red].roads.empty());
  CHECK(game.state.longest_road == blue);
}

TEST_CASE("T9 a 7 brings discards, then uranium for all, then the terrorist") {
  Front game;
  game.homes().hand(blue, {.wool = 8}).hand(orange, {.wool = 7}).roll(red, 3, 4);
  CHECK(game.waiting() == Seats{blue});
  game.play(blue, Discard{{.wool = 4}});

  CHECK(game.hand(blue) == Goods{.wool = 4, .ore = 1});
  CHECK(game.hand(orange) == Goods{.wool = 7, .ore = 1});
  CHECK(game.hand(white) == Goods{.ore = 1});
  CHECK(game.refuses(red, EndTurn{}) == "terrorist_first");
}

TEST_CASE("T9 a bank that can't pay everyone their uranium pays nobody") {
  Front game;
  game.homes().hand(blue, {.ore = 6}).hand(orange, {.ore = 6}).hand(white, {.ore = 4});
  CHECK(game.roll(red, 3, 4).hand(red) == Goods{});
}

TEST_CASE("T10 a missile costs three uranium, lies face up, and returns to the supply") {
  Front game;
  game.homes().hand(red, {.ore = 3});
  CHECK(game.refuses(red, BuyMissile{}) == "roll_first");
  game.roll_nothing(red).play(red, BuyMissile{});

  CHECK(game.hand(red) == Goods{.missile = 1});
  CHECK(game.state.bank.missile == 19);
  CHECK(game.seen<MissileBought>().at(0).seat == red);
  CHECK(game.report().arsenals[0].missiles == 1);
  CHECK(game.view(blue).players[0].development_cards == 0);
  CHECK(game.view(blue).players[0].resource_cards == 0);

  game.skip_to(red);
  CHECK(game.salvo(red, {"0,0"}).state.bank.missile == 20);
}

TEST_CASE("T10 there is no twenty-first missile") {
  Front game;
  game.homes().roll_nothing(red).hand(red, {.ore = 3}).hand(blue, {.missile = 20});
  CHECK(game.refuses(red, BuyMissile{}) == "no_missiles");
}

TEST_CASE("T11 the cap is one a settlement and two a city, and those not ready go first") {
  Front game;
  game.homes().city(red, "0,0,N").hand(red, {.ore = 6, .missile = 2}).roll_nothing(red);
  game.play(red, BuyMissile{});
  CHECK(game.refuses(red, BuyMissile{}) == "missile_cap");

  game.set([&](Play& play) { reduce_city(play, red, game.corner("0,0,N")); });
  game.play(red, OfferTrade{{.ore = 1}, {.wool = 1}});
  CHECK(game.missiles(red) == 2);
  CHECK(ready_missiles(game.state, red) == 2);
  CHECK(game.seen<MissilesScrapped>().at(0).count == 1);
}

TEST_CASE("T12 a missile that was bought or received waits for the next turn") {
  Front game;
  game.homes().settlement(red, "0,0,N").hand(red, {.wool = 1, .ore = 3}).hand(blue, {.missile = 1});
  game.roll_nothing(red).play(red, BuyMissile{});
  game.play(red, OfferTrade{{.wool = 1}, {.missile = 1}}).play(blue, AcceptTrade{0});
  game.play(red, ConfirmTrade{0, blue});

  CHECK(game.missiles(red) == 2);
  CHECK(game.refuses(red, game.missile_at("0,2")) == "fresh_missile");
  game.skip_to(blue);
  CHECK(ready_missiles(game.state, red) == 2);
}

TEST_CASE("T12 a missile received on another's turn can't answer in it") {
  Front game;
  game.homes().settlement(red, "0,0,N").hand(red, {.missile = 2}).hand(blue, {.wool = 1});
  game.roll_nothing(red).play(red, OfferTrade{{.missile = 1}, {.wool = 1}});
  game.play(blue, AcceptTrade{0}).play(red, ConfirmTrade{0, blue});

  CHECK(game.salvo(red, {"0,2"}, {6}).irradiated("0,2"));
}

TEST_CASE("T13 the arsenal award needs three missiles and a clear lead, at every moment") {
  Front game;
  game.homes().city(red, "0,0,N").city(red, "0,0,S").city(blue, "-2,2,S");
  game.hand(red, {.ore = 6, .missile = 2}).roll_nothing(red);
  CHECK(game.points(red) == 5);
  CHECK(game.play(red, BuyMissile{}).points(red) == 6);

  game.hand(blue, {.missile = 3}).play(red, BuyMissile{});
  CHECK(game.war().largest_arsenal == red);
  game.play(red, game.missile_at("2,0"));
  CHECK_FALSE(game.war().largest_arsenal);
  game.play(red, game.missile_at("2,0"));
  CHECK(game.war().largest_arsenal == blue);
}

Scene continuation_won_by_red() {
  Scene game{thermonuclear::game(), {.seats = 3, .options = {{continuation, 1}}}};
  game.city(red, "0,0,N").city(red, "0,1,N").city(red, "-1,1,N").settlement(red, "0,-2,N");
  game.settlement(blue, "0,2,S").robber("2,-2").knights(red, 3).cards(blue, {Card::chapel});
  game.hand(red, {.grain = 2, .ore = 4}).hand(blue, {.wool = 2, .ore = 5}).roll_nothing(red);
  CHECK(game.refuses(red, BuyMissile{}) == "classic_first");
  CHECK(game.points(red) == 9);
  return game.play(red, BuildCity{game.corner("0,-2,N")});
}

TEST_CASE("T31 Armageddon follows a whole classic game") {
  Scene game = continuation_won_by_red();
  CHECK(game.seen<ClassicGameWon>().at(0).points == 10);
  CHECK(game.ending().empty());
  game.play(red, BeginArmageddon{});

  CHECK(game.seen<ArmageddonBegan>().size() == 1);
  CHECK(game.seen<PointCardsShown>().back().seat == blue);
  CHECK(game.hand(red) == Goods{.ore = 3});
  CHECK(game.hand(blue) == Goods{.wool = 2, .ore = 3});
  CHECK(game.state.deck.points() == 0);
  CHECK(game.state.deck[thermonuclear_card] == 1);
  CHECK(game.view(std::nullopt).players[1].points == 2);
  CHECK(game.points(red) == 9);
  CHECK(game.state.board.robber == game.hex("2,-2"));
  CHECK(game.offers(blue, Roll{}));
  CHECK_FALSE(game.offers(red, DeclareVictory{}));

  game.skip_to(red).play(red, DeclareVictory{});
  game.skip_to(orange).roll_nothing(orange).play(orange, EndTurn{});
  CHECK(game.winners() == Seats{red});
  CHECK(game.view(std::nullopt).extra.as<WarReport>().classic_winner == red);
}

TEST_CASE("T31 the war begins even if the classic winner resigns") {
  Scene game = continuation_won_by_red();
  CHECK(in_armageddon(game.play(red, Resign{}).state));
  CHECK(game.offers(blue, Roll{}));
}

TEST_CASE("T31 the classic game has its starting cards and its robber") {
  Scene game{thermonuclear::game(), {.options = {{continuation, 1}}, .opening = true}};
  play_defaults_until<Act>(game);
  CHECK(game.hand(red) == Goods{.wool = 3});
  CHECK(game.roll(red, 3, 4).state.steps.back().is<Robbing>());
}

}  // namespace
}  // namespace hexhold::test
