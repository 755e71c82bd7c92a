#include "tests/rules/cities_knights/province.hpp"

namespace hexhold::test::province {
namespace {

TEST_CASE("K56 a Commercial Harbour swaps a resource for a commodity with each opponent, once") {
  Province game = after_roll();
  game.hand(red, {.brick = 3, .paper = 1}).hand(blue, {.ore = 1, .cloth = 1, .coin = 1});
  game.hand(orange, {.wool = 1}).cards(red, {Card::commercial_harbor, Card::commercial_harbor});
  const auto open_to = [&] { return game.choices<Seats>(red, &OfferHarbor::to); };
  CHECK(open_to().empty());
  CHECK(game.play(red, PlayCommercialHarbor{}).listed<OfferHarbor>(red).size() == 2);
  CHECK(open_to() == Seats{blue, orange});

  SUBCASE("one who has a commodity must give it") {
    CHECK(game.play(red, OfferHarbor{blue, Good::brick}).listed<AnswerHarbor>(blue).size() == 2);
    CHECK_FALSE(game.offers(blue, AnswerHarbor{}));
    game.play(blue, AnswerHarbor{Good::coin});
    CHECK(game.hand(red) == Goods{.brick = 2, .paper = 1, .coin = 1});
    CHECK(game.hand(blue) == Goods{.brick = 1, .ore = 1, .cloth = 1});
    CHECK(open_to() == Seats{orange});
  }
  SUBCASE("one who has none returns the resource") {
    game.play(red, OfferHarbor{orange, Good::brick}).play(orange, AnswerHarbor{});
    CHECK(game.hand(red) == Goods{.brick = 3, .paper = 1});
    CHECK_FALSE(game.seen<HarborAnswered>().at(0).swapped);
    CHECK(open_to() == Seats{blue});
  }
  SUBCASE("a second card allows a second round") {
    game.play(red, PlayCommercialHarbor{});
    for (int i = 0; i < 2; ++i) game.play(red, OfferHarbor{blue, Good::brick}).time_out(blue);
    CHECK(open_to() == Seats{orange});
  }
  SUBCASE("it lasts the turn") {
    game.settlement(red, a4).hand(red, plenty).play_at<BuildCity>(red, a4);
    CHECK(game.can<OfferHarbor>(red));
    CHECK_FALSE(game.skip_to(blue).roll().can<OfferHarbor>(blue));
    CHECK_FALSE(game.skip_to(red).roll().can<OfferHarbor>(red));
  }
}

TEST_CASE("K57 the Master Merchant takes two cards from an opponent with more points") {
  Province game = after_roll();
  game.settlement(red, a2).city(blue, a4).settlement(orange, a6).city(white, b4);
  game.hand(blue, {.ore = 2, .coin = 1}).hand(orange, {.wool = 3});
  game.cards(red, {Card::master_merchant});
  CHECK(game.choices<Seats>(red, &PlayMasterMerchant::victim) == Seats{blue});

  SUBCASE("any two") {
    CHECK(game.play(red, PlayMasterMerchant{blue}).listed<TakeCards>(red).size() == 2);
    CHECK(game.play(red, TakeCards{{.ore = 1, .coin = 1}}).hand(red) == Goods{.ore = 1, .coin = 1});
    CHECK(game.hand(blue) == Goods{.ore = 1});
  }
  SUBCASE("or the only one") {
    game.hand(blue, {.coin = 1}).play(red, PlayMasterMerchant{blue});
    CHECK(game.hand(red) == Goods{.coin = 1});
  }
}

TEST_CASE("K58 the merchant goes beside an own building, on a desert too, or stays") {
  Province game = after_roll();
  game.settlement(red, a7).roads(red, {a7, a6, a5}).knight(red, a5).settlement(blue, b4);
  game.cards(red, {Card::merchant, Card::merchant});
  const Hexes beside = game.hexes({"1,0", "2,0", "2,-1"});
  CHECK(game.choices<Hexes>(red, &PlayMerchant::hex) == beside);
  CHECK(game.play(red, PlayMerchant{game.hex("1,0")}).expansion_view().merchant->hex ==
        game.hex("1,0"));
  CHECK(game.choices<Hexes>(red, &PlayMerchant::hex) == beside);
}

TEST_CASE("K59 a Merchant Fleet trades one kind at 2:1 for the rest of the turn") {
  Province game = after_roll();
  game.hand(red, {.wool = 2, .ore = 2, .coin = 6}).hand(blue, {.coin = 2});
  game.cards(red, {Card::merchant_fleet, Card::merchant_fleet});
  game.play(red, PlayMerchantFleet{Good::coin}).play(red, PlayMerchantFleet{Good::wool});
  game.play(red, TradeBank{{.coin = 2}, {.paper = 1}})
      .play(red, TradeBank{{.coin = 2}, {.brick = 1}});
  CHECK(game.offers(red, TradeBank{{.wool = 2}, {.brick = 1}}));
  CHECK_FALSE(game.offers(red, TradeBank{{.ore = 2}, {.brick = 1}}));
  CHECK(game.rates(blue).coin == 4);
  CHECK_FALSE(game.skip_to(blue).roll().can<TradeBank>(blue));
  CHECK_FALSE(game.skip_to(red).roll().can<TradeBank>(red));
}

TEST_CASE("K60 a Resource Monopoly takes up to two of a resource from each opponent") {
  Province game = after_roll();
  game.hand(blue, {.wool = 1, .ore = 3}).hand(orange, {.ore = 1});
  CHECK(game.cards(red, {Card::resource_monopoly}).listed<PlayResourceMonopoly>(red).size() == 5);
  CHECK_FALSE(game.offers(red, PlayResourceMonopoly{Good::coin}));
  CHECK(game.play(red, PlayResourceMonopoly{Good::ore}).hand(red) == Goods{.ore = 3});
  CHECK(game.hand(blue) == Goods{.wool = 1, .ore = 1});
}

TEST_CASE("K61 a Trade Monopoly takes one of a commodity from each opponent") {
  Province game = after_roll();
  game.hand(blue, {.paper = 1, .coin = 3}).hand(orange, {.coin = 1});
  CHECK(game.cards(red, {Card::trade_monopoly}).listed<PlayTradeMonopoly>(red).size() == 3);
  CHECK_FALSE(game.offers(red, PlayTradeMonopoly{Good::ore}));
  CHECK(game.play(red, PlayTradeMonopoly{Good::coin}).hand(red) == Goods{.coin = 2});
  CHECK(game.hand(blue) == Goods{.paper = 1, .coin = 2});
}

TEST_CASE("K71 the merchant gives its holder a point, and 2:1 for its hex's resource") {
  Province game = after_roll();
  game.tile("1,0", Terrain::forest, 5).settlement(red, a7).settlement(blue, b5);
  game.landed().robber("1,0");
  game.cards(red, {Card::merchant}).cards(blue, {Card::merchant});
  const Goods usual = Goods::of_each_resource(4) + Goods{.paper = 4, .cloth = 4, .coin = 4};
  CHECK_FALSE(game.expansion_view().merchant);

  SUBCASE("until another takes it") {
    game.hand(red, {.lumber = 2}).play(red, PlayMerchant{game.hex("1,0")});
    CHECK(game.offers(red, TradeBank{{.lumber = 2}, {.coin = 1}}));
    CHECK(game.rates(red) == usual - Goods{.lumber = 2});
    CHECK(game.rates(blue) == usual);
    CHECK(game.skip_to(blue).points(red) == 2);

    game.roll().play(blue, PlayMerchant{game.hex("1,0")});
    CHECK(game.points(red) == 1);
    CHECK(game.points(blue) == 2);
    CHECK(game.rates(red) == usual);
  }
  SUBCASE("a desert has no resource") {
    CHECK(game.play(red, PlayMerchant{game.hex("2,0")}).rates(red) == usual);
    CHECK(game.points(red) == 2);
  }
}

}  // namespace
}  // namespace hexhold::test::province
