#include <map>

#include "rules/seafarers/moves.hpp"
#include "tests/rules/cities_knights/province.hpp"

namespace hexhold::test::province {
namespace {

TEST_CASE("K1 there are walls and knights, and no development cards") {
  Province game = after_roll();
  CHECK_FALSE(game.hand(red, plenty).can<BuyCard>(red));
  for (const Card card : {Card::knight, Card::year_of_plenty, Card::monopoly, Card::library})
    CHECK(game.state.deck[card] == 0);
  CHECK(game.holdings(red).knight_supply == List<Count, 3>{2, 2, 2});
  CHECK(game.holdings(red).wall_supply == 3);

  game.roads(red, {a1, a2, a3}).knight(red, a1, mighty).knight(red, a2).knight(red, a3);
  CHECK(game.play_at<ActivateKnight>(red, a1).points(red) == 0);
}

TEST_CASE("K1 the classic island has no ships and no pirate") {
  Province game = after_roll();
  game.hand(red, plenty);
  CHECK(game.refuses(red, seafarers::BuildShip{}) == "no_sea");
  CHECK(game.refuses(red, seafarers::MoveShip{}) == "no_sea");
  CHECK(game.refuses(red, seafarers::MovePirate{}) == "no_sea");
}

TEST_CASE("K2 the second building is a city, which yields a resource for each hex") {
  Province game{{.seats = 2, .opening = true}};
  game.tile("0,0", Terrain::forest, 4).tile("0,-1", Terrain::hills, 5);
  CHECK_FALSE(game.can<BuildCity>(red));
  game.play_at<BuildSettlement>(red, m2).time_out(red);
  game.play_at<BuildSettlement>(blue, c4).time_out(blue);
  CHECK_FALSE(game.can<BuildSettlement>(blue));
  CHECK_FALSE(game.offers(blue, game.at<BuildCity>(c4)));
  CHECK_FALSE(game.offers(blue, game.at<BuildCity>(c5)));
  game.play_at<BuildCity>(blue, d6).time_out(blue).play_at<BuildCity>(red, a4);
  CHECK(game.hand(red) == Goods{.lumber = 1, .brick = 1, .wool = 1});
  CHECK(game[red].cities == game.corners({a4}));
  CHECK(game.points(red) == 3);
  CHECK(game.play(red, game.road(a4, a5)).can<Roll>(red));
}

TEST_CASE("K3 a city takes a commodity from three terrains, and two resources from the others") {
  const auto check = [](Terrain terrain, const Goods& to_settlement, const Goods& to_city) {
    Province game;
    game.tile("0,0", terrain, 5).city(red, a4).settlement(blue, b4).roll(2, 3);
    CHECK(game.hand(blue) == to_settlement);
    CHECK(game.hand(red) == to_city);
  };
  check(Terrain::forest, {.lumber = 1}, {.lumber = 1, .paper = 1});
  check(Terrain::pasture, {.wool = 1}, {.wool = 1, .cloth = 1});
  check(Terrain::mountains, {.ore = 1}, {.ore = 1, .coin = 1});
  check(Terrain::hills, {.brick = 1}, {.brick = 2});
  check(Terrain::fields, {.grain = 1}, {.grain = 2});
  CHECK(Province{}.state.bank ==
        Goods::of_each_resource(19) + Goods{.paper = 12, .cloth = 12, .coin = 12});
}

TEST_CASE("K4 each of the eight kinds runs short by itself") {
  Province game;
  game.tile("0,0", Terrain::forest, 5).city(red, a4).city(blue, b4);

  SUBCASE("the commodity") {
    CHECK(game.drain(Good::paper, 1).roll(2, 3).hand(red) == Goods{.lumber = 1});
    CHECK(game.hand(blue) == Goods{.lumber = 1});
  }
  SUBCASE("the resource") {
    CHECK(game.drain(Good::lumber, 1).roll(2, 3).hand(red) == Goods{.paper = 1});
  }
  SUBCASE("a sole claimant takes the rest") {
    game.tile("1,-1", Terrain::mountains, 4).city(red, a6).drain(Good::coin, 1);
    CHECK(game.roll(2, 2).hand(red) == Goods{.ore = 2, .coin = 1});
  }
}

TEST_CASE("K5 commodities are counted, discarded, stolen and traded like resources") {
  Province game;
  game.landed().settlement(blue, a4).hand(blue, {.paper = 4, .coin = 4});
  CHECK(game.view(red).players[index(blue)].resource_cards == 8);

  SUBCASE("a 7") {
    CHECK(game.roll(3, 4).waiting() == Seats{blue});
    game.play(blue, Discard{{.paper = 3, .coin = 1}});
    game.play(red, MoveRobber{game.hex("0,0"), blue}, {Good::coin});
    CHECK(game.hand(red) == Goods{.coin = 1});
    CHECK(game.hand(blue) == Goods{.paper = 1, .coin = 2});
  }
  SUBCASE("a timer's discard") { CHECK(game.roll(3, 4).time_out(blue).hand(blue).cards() == 4); }
  SUBCASE("a trade") {
    game.hand(red, {.cloth = 1}).roll();
    CHECK_FALSE(game.offers(red, OfferTrade{{.cloth = 1}, {.cloth = 2}}));
    game.play(red, OfferTrade{{.cloth = 1}, {.paper = 2}}).play(blue, AcceptTrade{0});
    CHECK(game.play(red, ConfirmTrade{0, blue}).hand(red) == Goods{.paper = 2});
  }
}

TEST_CASE("K6 the bank trades all eight kinds, and a 2:1 harbour takes only its resource") {
  Province game = after_roll();
  game.settlement(red, m2).hand(red, {.wool = 4, .cloth = 4});
  CHECK(game.offers(red, TradeBank{{.cloth = 4}, {.ore = 1}}));
  CHECK(game.offers(red, TradeBank{{.wool = 4}, {.coin = 1}}));
  CHECK_FALSE(game.offers(red, TradeBank{{.cloth = 4}, {.cloth = 1}}));
  CHECK_FALSE(game.offers(red, TradeBank{{.cloth = 3}, {.ore = 1}}));

  SUBCASE("3:1") {
    game.harbor("0,-2,NW", HarborTrade::any);
    CHECK_FALSE(game.offers(red, TradeBank{{.cloth = 4}, {.paper = 1}}));
    game.play(red, TradeBank{{.cloth = 3}, {.paper = 1}});
    CHECK(game.hand(red) == Goods{.wool = 4, .paper = 1, .cloth = 1});
  }
  SUBCASE("2:1") {
    game.harbor("0,-2,NW", HarborTrade::wool);
    CHECK(game.offers(red, TradeBank{{.wool = 2}, {.cloth = 1}}));
    CHECK_FALSE(game.offers(red, TradeBank{{.cloth = 2}, {.ore = 1}}));
  }
  SUBCASE("only what it has") {
    CHECK_FALSE(game.drain(Good::coin, 0).offers(red, TradeBank{{.wool = 4}, {.coin = 1}}));
  }
}

TEST_CASE("K7 the event die shows the barbarians on half of its faces") {
  const Province game;
  SeededRandom random{7};
  std::map<EventFace, int> shown;
  for (int i = 0; i < 3000; ++i) {
    State state = game.state;
    Chance chance{random};
    apply_legal(state, red, Roll{}, chance);
    REQUIRE(chance.draws().size() == 3);
    ++shown[expansion(state).event_die.value()];
  }
  CHECK(std::abs(shown[EventFace::barbarians] - 1500) < 100);
  for (const EventFace face : {EventFace::science, EventFace::trade, EventFace::politics})
    CHECK(std::abs(shown[face] - 500) < 70);
}

TEST_CASE("K8 the event and its discards come first, then production, the aqueduct and the turn") {
  Province game;
  game.tile("0,0", Terrain::hills, 5).settlement(red, a4).hand(red, {.lumber = 1, .brick = 1});
  game.level(blue, trade, 1).cards(blue, {Card::spy, Card::spy, Card::crane, Card::crane});
  game.level(orange, science, 3).roll(2, 3, EventFace::trade, {Card::merchant});
  CHECK(game.waiting() == Seats{blue});
  CHECK(game.hand(red).brick == 1);
  CHECK(legal_moves(game.state, red).empty());

  CHECK(game.play(blue, DiscardProgress{Card::spy}).waiting() == Seats{orange});
  CHECK(game.hand(red).brick == 2);
  CHECK(legal_moves(game.state, red).empty());
  CHECK(game.play(orange, UseAqueduct{Good::ore}).can<BuildRoad>(red));
}

TEST_CASE("K9 each wall keeps two more cards safe from a 7, and progress cards don't count") {
  Province game;
  game.city(red, a4).wall(red, a4).city(blue, b4).city(blue, b6).wall(blue, b4).wall(blue, b6);
  game.cards(orange, {Card::spy}).hand(orange, {.ore = 7});

  SUBCASE("at the limit") {
    CHECK(game.hand(red, {.brick = 9}).hand(blue, {.wool = 11}).roll(3, 4).is_free(red));
  }
  SUBCASE("over it, half of the whole hand goes") {
    game.hand(red, {.brick = 10}).hand(blue, {.wool = 12}).roll(3, 4);
    CHECK(game.waiting() == Seats{red, blue});
    CHECK(game.listed<OpenDiscard>(red).at(0).count == 5);
    CHECK(game.listed<OpenDiscard>(blue).at(0).count == 6);
    CHECK(legal_moves(game.state, red).size() == 1);
  }
}

TEST_CASE("K9 walls add to the house rule's limit") {
  Province game{{.options = {{options::discard_limit, 9}}}};
  CHECK(game.city(red, a4).wall(red, a4).view(blue).players[index(red)].discard_limit == 11);
}

TEST_CASE("K34 the aqueduct gives a resource to a player whom the roll gave no card") {
  Province game;
  game.tile("0,0", Terrain::forest, 5).city(blue, a4).level(blue, science, 3);

  SUBCASE("any resource, or none") {
    CHECK(game.roll().waiting() == Seats{blue});
    CHECK(game.listed<UseAqueduct>(blue).size() == 6);
    CHECK(Province{game}.play(blue, UseAqueduct{}).hand(blue).empty());
    CHECK(game.play(blue, UseAqueduct{Good::ore}).hand(blue) == Goods{.ore = 1});
    CHECK(game.is_free(red));
  }
  SUBCASE("not at level 2") { CHECK(game.level(blue, science, 2).roll().is_free(red)); }
  SUBCASE("not on a 7") { CHECK(game.roll(3, 4).is_free(red)); }
  SUBCASE("not after a commodity") { CHECK(game.drain(Good::lumber, 0).roll(2, 3).is_free(red)); }
  SUBCASE("after a progress card") {
    CHECK(game.roll(1, 2, EventFace::science, {Card::crane}).waiting() == Seats{blue});
  }
  SUBCASE("when robbed of the yield") {
    game.landed().robber("0,0");
    CHECK(game.roll(2, 3).waiting() == Seats{blue});
  }
  SUBCASE("when the bank was short") {
    game.drain(Good::lumber, 0).drain(Good::paper, 0).roll(2, 3);
    CHECK(game.can<UseAqueduct>(blue));
    CHECK_FALSE(game.offers(blue, UseAqueduct{Good::lumber}));
  }
  SUBCASE("in turn order, from what is left") {
    game.skip_to(blue).level(red, science, 3).drain(Good::ore, 1).roll();
    CHECK(game.waiting() == Seats{blue});
    CHECK(game.play(blue, UseAqueduct{Good::ore}).waiting() == Seats{red});
    CHECK_FALSE(game.offers(red, UseAqueduct{Good::ore}));
  }
}

}  // namespace
}  // namespace hexhold::test::province
