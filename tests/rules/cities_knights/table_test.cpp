#include "tests/rules/cities_knights/province.hpp"

namespace hexhold::test::province {
namespace {

TEST_CASE("K73 thirteen points win, from all sources") {
  Province game = after_roll();
  game.settlement(red, a0).city(red, a2).metropolis(red, a4, trade).defender_points(red, 2);
  game.roads(red, {a0, a1, a2, a3, a4, a5}).level(red, politics, 1).cards(red, {Card::merchant});
  game.skip_to(red).roll(1, 2, EventFace::politics, {Card::constitution});
  CHECK(game.points(red) == 12);
  CHECK(game.winners().empty());
  CHECK(game.play(red, PlayMerchant{game.hex("0,0")}).winners() == Seats{red});
}

TEST_CASE("K73 a point from the own roll wins before production, and from another's it waits") {
  Province game;
  game.tile("0,0", Terrain::hills, 5).settlement(white, a4);

  SUBCASE("own") {
    CHECK(game.defender_points(red, 12).guard(red, basic).attack(2, 3).winners() == Seats{red});
    CHECK(game.hand(white).empty());
  }
  SUBCASE("own, by a tied defender's draw") {
    game.defender_points(red, 12).guard(red, basic).guard(blue, basic).attack(2, 3);
    game.play(red, DrawProgress{science}, {Card::printer});
    CHECK(game.winners() == Seats{red});
    CHECK(game.hand(white).empty());
  }
  SUBCASE("another's") {
    CHECK(game.defender_points(blue, 12).guard(blue, basic).attack(2, 3).is_free(red));
    CHECK(game.play(red, EndTurn{}).winners() == Seats{blue});
  }
}

TEST_CASE("K73 there is no stalemate, though nobody has a site") {
  Province game = after_roll();
  game.deck({});
  CHECK(game.skip_to(red).ending().empty());
}

TEST_CASE("G4 with no income the game lasts only while a city, a knight or a card could score") {
  Province game;
  game.tile("0,-2", Terrain::desert).settlement(red, m2).roads(red, {m2, "1,-3,S"});
  const auto ending = [&] {
    game.state.update_derived();
    return std::string{game.roll().ending()};
  };
  SUBCASE("none of them") { CHECK(ending() == "stalemate"); }
  SUBCASE("a city to pillage") {
    game.tile("0,2", Terrain::desert).city(blue, d6);
    CHECK(ending() == "");
  }
  SUBCASE("an active knight") {
    game.knight(red, "1,-3,S", basic, active);
    CHECK(ending() == "");
  }
  SUBCASE("an idle knight, with no grain") {
    game.knight(red, "1,-3,S");
    CHECK(ending() == "stalemate");
  }
  SUBCASE("a level that draws cards") {
    game.level(red, trade, 1);
    CHECK(ending() == "");
  }
}

TEST_CASE("K74 five or six have the large island and bank, and the same decks, steps and target") {
  for (const int seats : {5, 6}) {
    const Province game{{.seats = seats, .dealt = true}};
    CHECK(game.state.board.land().size() == 30);
    CHECK(game.state.bank ==
          Goods::of_each_resource(24) + Goods{.paper = 18, .cloth = 18, .coin = 18});
    CHECK(game.state.deck == Province{}.state.deck);
    CHECK(game.expansion_view().barbarians.steps == 7);
    CHECK(game.view(red).points_to_win == 13);
  }
}

TEST_CASE("K75 the special building phase is for buying") {
  Province game = after_roll({.seats = 5});
  game.landed().city(blue, a4).roads(blue, {a4, a5, a6, a7}).knight(blue, a7, basic, active);
  game.hand(blue, plenty + Goods{.coin = 1}).level(blue, trade, 3);
  game.cards(blue, {Card::merchant_fleet, Card::road_building}).play(red, EndTurn{});

  SUBCASE("not for trade, knights' actions or cards") {
    CHECK_FALSE(game.can<TradeBank>(blue));
    CHECK_FALSE(game.can<MoveKnight>(blue));
    CHECK_FALSE(game.can<Chase>(blue));
    CHECK_FALSE(game.can<PlayMerchantFleet>(blue));
    CHECK_FALSE(game.can<PlayRoadBuilding>(blue));
  }
  SUBCASE("what is done in it is of an earlier turn") {
    game.play_at<BuildWall>(blue, a4).play(blue, Improve{politics}).level(blue, politics, 3);
    game.play_at<BuildKnight>(blue, a5).play_at<ActivateKnight>(blue, a5);
    CHECK(game.play_at<PromoteKnight>(blue, a5).sites<PromoteKnight>(blue) == game.corners({a7}));
    CHECK(game.skip_to(blue).roll().play_at<PromoteKnight>(blue, a5).knight_on(blue, a5) ==
          "3 ready");
  }
  SUBCASE("nobody wins in it") {
    game.defender_points(blue, 9).hand(blue, {.cloth = 4});
    CHECK(game.play(blue, Improve{trade, game.corner(a4)}).winners().empty());
    while (game.waiting().any()) game.play(game.waiting().front(), EndTurn{});
    CHECK(game.winners() == Seats{blue});
  }
}

TEST_CASE("K75 each special building phase allows a promotion of its own") {
  Province game = after_roll({.seats = 5});
  game.guard(white, basic).level(white, politics, 3).hand(white, {.wool = 2, .ore = 2});
  for (int promotions = 0; promotions < 2; ++promotions) {
    while (!game.waiting().has(white))
      if (const Seat next = game.waiting().front(); game.can<Roll>(next))
        game.roll();
      else
        game.play(next, EndTurn{});
    game.play_at<PromoteKnight>(white, c7).play(white, EndTurn{});
  }
  CHECK(game.state.turn.seat == blue);
  CHECK(game.holdings(white).defence == 3);
}

TEST_CASE("K76 a paired turn is a turn of its own, with no trade between players") {
  Province game{
      {.seats = 5,
       .options = {{options::extra_building, static_cast<int>(options::ExtraBuilding::paired)}}}};
  game.guard(white, basic).hand(white, plenty).hand(blue, {.coin = 1}).level(white, politics, 1);
  game.cards(white, {Card::commercial_harbor, Card::merchant_fleet, Card::spy, Card::alchemist});
  game.cards(red, {Card::commercial_harbor, Card::merchant_fleet});
  CHECK(game.roll(1, 2, EventFace::politics, {Card::bishop}).waiting() == Seats{white});
  game.play(white, DiscardProgress{Card::bishop});
  game.play(red, PlayMerchantFleet{Good::ore}).play(red, PlayCommercialHarbor{});
  game.play(red, EndTurn{});

  CHECK(game.rates(white).ore == 4);
  CHECK_FALSE(game.can<OfferHarbor>(white));
  CHECK_FALSE(game.can<OpenOfferTrade>(white));
  CHECK_FALSE(game.can<PlayAlchemist>(white));
  CHECK_FALSE(Province{game}.cards(white, {Card::crane}).offers(white, EndTurn{}));
  game.play(white, PlayCommercialHarbor{})
      .play(white, OfferHarbor{blue, Good::brick})
      .time_out(blue);
  game.play(white, PlayMerchantFleet{Good::lumber});
  game.play(white, TradeBank{{.lumber = 2}, {.ore = 1}}).play(white, game.march(c7, c8));
  game.play_at<ActivateKnight>(white, c8).play_at<PromoteKnight>(white, c8);

  game.level(white, politics, 3).skip_to(white).roll();
  CHECK(game.play_at<PromoteKnight>(white, c8).knight_on(white, c8) == "3 ready");
  CHECK(game.rates(white).lumber == 4);
}

TEST_CASE("K77 two play as three or four do, with no neutral pieces") {
  Province game{{.seats = 2, .opening = true, .dealt = true}};
  while (!game.can<Roll>(red)) game.time_out(game.waiting().front());
  CHECK(game.state.board.land().size() == 19);
  CHECK(game.state.buildings().size() == 4);
  CHECK(game.expansion_view().barbarians.strength == 2);
  CHECK(game.view(red).points_to_win == 13);
}

}  // namespace
}  // namespace hexhold::test::province
