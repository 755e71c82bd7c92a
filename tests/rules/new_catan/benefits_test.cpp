// Access, the Green Folk, the Merchants and the Scientists: N10 to N21.

#include "tests/rules/new_catan/planet.hpp"

namespace hexhold::test {
namespace {

using namespace classic;
using namespace new_catan;

constexpr TradeBank two_ore_for_wool{{.ore = 2}, {.wool = 1}};

TEST_CASE("N10 a set-up settlement gives its benefit from the first roll") {
  Planet game{{.opening = true}};
  game.token(Benefit::trade_ore, north3).play(red, BuildSettlement{game.corner(north3)});
  CHECK(game.seen<BenefitGained>().at(0).benefit == Benefit::trade_ore);
  game.skip_to(red).hand(red, {.ore = 2}).roll_nothing(red);
  CHECK(game.offers(red, two_ore_for_wool));
}

TEST_CASE("N10 a benefit is its owner's alone, and a city keeps it") {
  Planet game;
  game.grant(red, Benefit::trade_ore).hand(red, {.grain = 2, .ore = 5}).hand(blue, {.ore = 2});
  game.roll_nothing(red).play(red, BuildCity{game.corner(south3)});
  CHECK(game.offers(red, two_ore_for_wool));
  game.skip_to(blue).roll_nothing(blue);
  CHECK_FALSE(game.offers(blue, two_ore_for_wool));
}

TEST_CASE("N11 a new benefit waits until the turn is over") {
  Planet game;
  game.token(Benefit::trade_ore, north3).roads(red, {north2, north3});
  CHECK(game.status(Benefit::trade_ore) == BenefitStatus::unclaimed);
  game.hand(red, settlement_cost + Goods{.ore = 2}).roll_nothing(red);
  game.play(red, BuildSettlement{game.corner(north3)});
  CHECK(game.status(Benefit::trade_ore) == BenefitStatus::waiting);
  CHECK_FALSE(game.offers(red, two_ore_for_wool));

  game.play(red, EndTurn{});
  CHECK(game.status(Benefit::trade_ore) == BenefitStatus::ready);
}

TEST_CASE("N11 a benefit that the infiltrator leaves in mid-turn waits too") {
  Planet game;
  game.grant(red, Benefit::trade_ore).infiltrator(south3).hand(red, {.ore = 2});
  game.roll(red, 3, 4).play(red, MoveInfiltrator{game.corner(north1)});
  CHECK(game.status(Benefit::trade_ore) == BenefitStatus::waiting);
  CHECK_FALSE(game.offers(red, two_ore_for_wool));

  game.skip_to(red).roll_nothing(red);
  CHECK(game.offers(red, two_ore_for_wool));
}

TEST_CASE("N11 a benefit is lost at once, and what it brought stays") {
  Planet game;
  game.grant(red, Benefit::points_for_sale).cards(red, {Card::knight}).hand(red, {.wool = 8});
  game.roll_nothing(red).play(red, BuySpecialPoints{1});
  game.play(red, PlayKnight{}).play(red, MoveInfiltrator{game.corner(south3)});
  CHECK(game.refuses(red, BuySpecialPoints{1}) == "benefit_blocked");
  CHECK(game.points(red) == 2);
}

TEST_CASE("N12 benefits are used after the owner's own roll, often and together") {
  Planet game;
  game.grant(red, Benefit::points_for_sale).grant(red, Benefit::trade_ore, north1);
  game.hand(red, {.wool = 6, .ore = 4});
  CHECK(game.refuses(red, BuySpecialPoints{1}) == "roll_first");
  game.skip_to(blue).roll_nothing(blue);
  CHECK(game.refuses(red, BuySpecialPoints{1}) == "not_your_turn");
  CHECK(game.refuses(blue, BuySpecialPoints{1}) == "no_benefit");

  game.skip_to(red).roll_nothing(red).play(red, two_ore_for_wool).play(red, two_ore_for_wool);
  game.play(red, BuySpecialPoints{1}).play(red, BuySpecialPoints{1});
  CHECK(game.points(red) == 4);
}

TEST_CASE("N13 the Green Folk add one card to any roll's yield of their resource") {
  for (const Good resource : resources) {
    Planet game;
    game.grant(blue, extra_of(resource)).city(blue, lake1).settlement(red, lake3);
    game.tile("1,-1", static_cast<Terrain>(resource), 5)
        .tile("1,0", static_cast<Terrain>(resource), 5);
    game.roll(red, 1, 4);
    CHECK(game.hand(blue) == Goods::of(resource, 3));
    CHECK(game.hand(red) == Goods::of(resource));
    CHECK(game.seen<GreenFolkGave>().size() == 1);
  }
}

TEST_CASE("N13 the Green Folk come after everyone's production, and only with it") {
  Planet game;
  game.grant(red, Benefit::extra_ore).settlement(red, lake1).settlement(blue, "1,0,N");
  SUBCASE("the bank's last cards go to production") {
    game.tile("1,-1", Terrain::mountains, 5).hand(white, {.ore = 17}).roll(red, 1, 4);
    CHECK(game.hand(red) == Goods{.ore = 1});
    CHECK(game.hand(blue) == Goods{.ore = 1});
  }
  SUBCASE("another resource brings nothing") {
    game.tile("1,-1", Terrain::forest, 5).roll(red, 1, 4);
    CHECK(game.hand(red) == Goods{.lumber = 1});
  }
}

TEST_CASE("N13 starting resources are not production") {
  Planet game{{.seats = 3, .opening = true}};
  game.token(Benefit::extra_wool, north3).tile("1,-2", Terrain::pasture, 12);
  for (int placed = 0; placed < 6; ++placed) {
    const Seat seat = game.waiting().front();
    game.play(seat, default_move(game.state, seat).value());
  }
  game.play(orange, BuildSettlement{game.corner(north3)});
  CHECK(game.hand(orange) == Goods{.wool = 1});
}

TEST_CASE("N14 each Merchant takes one resource at 2:1") {
  for (const Good resource : resources) {
    Planet game;
    game.grant(red, trade_of(resource)).hand(red, Goods::of_each_resource(2)).roll_nothing(red);
    const auto trades = game.listed<TradeBank>(red);
    CHECK(trades.size() == 4);
    for (const TradeBank& trade : trades) CHECK(trade.give == Goods::of(resource, 2));
    CHECK(game.view(red).players[0].rates == Goods::of_each_resource(4) - Goods::of(resource, 2));
  }
}

TEST_CASE("N15 with an odd number of roads, the next costs one brick") {
  Planet game;
  game.grant(red, Benefit::free_roads, north1).roads(red, {north1, north2});
  game.hand(red, {.lumber = 1, .brick = 3}).roll_nothing(red);
  CHECK(game.view(red).players[0].prices[0].ways == Prices{{.brick = 1}});

  game.play(red, BuildRoad{game.edge(north2, north3)});
  CHECK(game.hand(red) == Goods{.lumber = 1, .brick = 2});
  game.play(red, BuildRoad{game.edge(north3, north4)});
  CHECK(game.hand(red) == Goods{.brick = 1});
  game.play(red, BuildRoad{game.edge(north4, north5)});
}

TEST_CASE("N16 with an odd number of cards, played or not, the next costs one ore") {
  Planet game;
  game.grant(red, Benefit::free_development).knights(red, 1);
  game.hand(red, {.wool = 1, .grain = 1, .ore = 3}).roll_nothing(red);
  game.play(red, BuyCard{}, {Card::knight});
  CHECK(game.hand(red) == Goods{.wool = 1, .grain = 1, .ore = 2});
  game.play(red, BuyCard{}, {Card::knight});
  CHECK(game.hand(red) == Goods{.ore = 1});
  game.play(red, BuyCard{}, {Card::knight});
}

TEST_CASE("N17 a free settlement costs a grain and a piece, and goes where a settlement could") {
  Planet game;
  game.grant(red, Benefit::free_settlements).grant(red, Benefit::short_distance, south5);
  game.infiltrator(north4).roads(red, {north1, north2, north3, north4}).hand(red, {.grain = 2});
  game.roll_nothing(red).play(red, BuildFreeSettlement{game.corner(north1)});
  CHECK(game.hand(red) == Goods{.grain = 1});
  CHECK(game.view(red).players[0].supply.settlements == 2);
  CHECK(game.seen<FreeSettlementBuilt>().size() == 1);

  const auto sites = game.listed<BuildFreeSettlement>(red);
  REQUIRE(sites.size() == 1);
  CHECK(sites[0].corner == game.corner(north3));
}

TEST_CASE("N17 a free settlement cuts and blocks an opponent's road") {
  Planet game;
  game.roads(blue, {lake4, lake5, lake6, lake1, lake2, "1,0,N"});
  game.grant(red, Benefit::free_settlements).roads(red, {"0,1,N", lake2});
  CHECK(game.state.longest_road == blue);
  game.hand(red, {.grain = 1}).roll_nothing(red).play(red, BuildFreeSettlement{game.corner(lake2)});
  CHECK_FALSE(game.state.longest_road);

  game.free_settlement(red, lake4).hand(blue, {.lumber = 1, .brick = 1});
  game.skip_to(blue).roll_nothing(blue);
  CHECK_FALSE(game.offers(blue, BuildRoad{game.edge(lake4, lake3)}));
}

TEST_CASE("N17 a free settlement produces, and is otherwise no building") {
  Planet game;
  game.token(Benefit::trade_ore, north3).free_settlement(blue, north3).hand(blue, city_cost);
  game.tile("1,-2", Terrain::forest, 5).roll(red, 1, 4);
  CHECK(game.hand(blue) == city_cost + Goods{.lumber = 1});
  CHECK(game.points(blue) == 0);

  game.skip_to(blue).roll_nothing(blue);
  CHECK(game.status(Benefit::trade_ore) == BenefitStatus::unclaimed);
  CHECK_FALSE(game.offers(blue, two_ore_for_wool));
  CHECK(game.refuses(blue, BuildCity{game.corner(north3)}) == "no_site");

  game.skip_to(orange).roll(orange, 3, 4);
  CHECK(game.offers(orange, MoveRobber{game.hex("1,-2")}));
  CHECK(game.offers(orange, MoveInfiltrator{game.corner(north3)}));
}

TEST_CASE("N18 a settlement's price converts a free settlement, with or without the benefit") {
  Planet game;
  game.token(Benefit::trade_ore, north3).free_settlement(red, north3).hand(red, settlement_cost);
  const ConvertFreeSettlement convert{game.corner(north3)};
  SUBCASE("for a point, and the corner's benefit from the next turn") {
    game.roll_nothing(red).play(red, convert);
    CHECK(game.hand(red).empty());
    CHECK(game.points(red) == 1);
    CHECK(game.seen<FreeSettlementConverted>().size() == 1);
    CHECK(game.status(Benefit::trade_ore) == BenefitStatus::waiting);
  }
  SUBCASE("but not under the infiltrator") {
    game.infiltrator(north3).roll_nothing(red);
    CHECK(game.refuses(red, convert) == "no_site");
  }
}

TEST_CASE("N19 once a turn, an extra resource builds a settlement next to a building") {
  Planet game;
  game.grant(red, Benefit::short_distance).roads(red, {lake6, lake1, lake2, lake3});
  SUBCASE("an opponent's") { game.settlement(blue, lake5).settlement(blue, "1,0,S"); }
  SUBCASE("a free settlement") { game.free_settlement(blue, lake5).settlement(blue, "1,0,S"); }
  game.hand(red, settlement_cost).roll_nothing(red);
  CHECK(game.refuses(red, BuildAtShortDistance{game.corner(lake6), Good::wool}) == "cannot_pay");

  game.hand(red, Goods::of_each_resource(3));
  CHECK_FALSE(game.offers(red, BuildSettlement{game.corner(lake6)}));
  CHECK_FALSE(game.offers(red, BuildAtShortDistance{game.corner(lake1), Good::ore}));
  game.play(red, BuildAtShortDistance{game.corner(lake6), Good::ore});
  CHECK(game.hand(red) == Goods::of_each_resource(2));
  CHECK(game.points(red) == 2);

  const BuildAtShortDistance again{game.corner(lake3), Good::ore};
  CHECK(game.refuses(red, again) == "benefit_used");
  CHECK(game.skip_to(red).roll_nothing(red).offers(red, again));
}

TEST_CASE("N19 not at a hex or an outpost with three buildings, free settlements aside") {
  const auto allowed = [](Name road_from, Name site, Names two, Name third, bool third_is_free) {
    Planet game;
    game.grant(red, Benefit::short_distance).roads(red, {road_from, site});
    for (const Name at : two) game.settlement(blue, at);
    if (third_is_free)
      game.free_settlement(blue, third);
    else
      game.settlement(blue, third);
    game.hand(red, Goods::of_each_resource(1)).roll_nothing(red);
    return game.offers(red, BuildAtShortDistance{game.corner(site), Good::ore});
  };
  CHECK_FALSE(allowed("1,0,N", lake2, {lake1, lake3}, lake5, false));
  CHECK(allowed("1,0,N", lake2, {lake1, lake3}, lake5, true));
  CHECK_FALSE(allowed("0,-1,N", north2, {north1, north3}, north5, false));
  CHECK(allowed("0,-1,N", north2, {north1, north3}, north5, true));
}

TEST_CASE("N19 beside a gap: its far end is no short distance, and its middle no site") {
  Planet game;
  game.grant(red, Benefit::short_distance).settlement(red, north5);
  game.roads(red, {north4, north5, gap, beyond_gap}).hand(red, Goods::of_each_resource(1));
  game.roll_nothing(red);
  CHECK(game.offers(red, BuildSettlement{game.corner(beyond_gap)}));
  const auto sites = game.listed<BuildAtShortDistance>(red);
  REQUIRE(sites.size() == 1);
  CHECK(sites[0].corner == game.corner(north4));
}

TEST_CASE("N20 a city may stand next to an opponent's city, but not its owner's") {
  Planet game;
  game.grant(red, Benefit::short_distance).city(red, lake1).settlement(red, lake2);
  game.city(blue, lake5).settlement(red, lake4).hand(red, city_cost).roll_nothing(red);
  CHECK_FALSE(game.offers(red, BuildCity{game.corner(lake2)}));
  game.play(red, BuildCity{game.corner(lake4)});
}

TEST_CASE("N21 once a turn, Anti-Pirate banishes either pirate for nothing") {
  Planet game;
  game.grant(red, Benefit::anti_pirate).hand(red, {.ore = 1}).roll_nothing(red);
  CHECK(game.refuses(red, BanishPirate{Pirate::robber}) == "no_pirate");

  game.infiltrator(north1).robber("1,0").play(red, BanishPirate{Pirate::robber});
  CHECK_FALSE(game.state.board.robber);
  CHECK(game.seen<PirateBanished>().size() == 1);
  CHECK(game.hand(red) == Goods{.ore = 1});
  CHECK(game.status(Benefit::anti_pirate) == BenefitStatus::used);
  CHECK(game.refuses(red, BanishPirate{Pirate::infiltrator}) == "benefit_used");
  CHECK(game.refuses(red, RelocatePirate{Good::ore}) == "benefit_used");

  game.skip_to(red).roll_nothing(red).play(red, BanishPirate{Pirate::infiltrator});
  CHECK_FALSE(game.colony().infiltrator);
}

TEST_CASE("N21 for a resource it moves a pirate, which robs, while the other stays") {
  Planet game;
  game.grant(red, Benefit::anti_pirate).infiltrator(north1).settlement(blue, lake1);
  SUBCASE("from another hex") { game.robber("1,0"); }
  SUBCASE("from off the board") {}
  game.hand(red, {.ore = 1}).hand(blue, {.wool = 1}).roll_nothing(red);
  CHECK(game.refuses(red, RelocatePirate{Good::wool}) == "cannot_pay");

  game.play(red, RelocatePirate{Good::ore}).play(red, MoveRobber{lake(), blue}, {Good::wool});
  CHECK(game.hand(red) == Goods{.wool = 1});
  CHECK(game.colony().infiltrator == game.corner(north1));
  CHECK(game.refuses(red, RelocatePirate{Good::wool}) == "benefit_used");
}

}  // namespace
}  // namespace hexhold::test
