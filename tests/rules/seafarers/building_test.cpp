#include "tests/rules/seafarers/voyage.hpp"

namespace hexhold::test::chart {
namespace {

using namespace classic;
using namespace seafarers;

TEST_CASE("F1 what lies beyond the map is sea, and only the places of listed hexes are in play") {
  Voyage game;
  constexpr Name cape = "-1,0,N";
  game.settlement(red, cape).hand(red, plenty).roll_nothing(red);
  CHECK(game.ship_sites(red) == game.path({"0,-2,S", cape, a0}));

  game.play(red, game.ship(cape, a0)).play(red, game.ship(a0, b0));
  CHECK(game.offers(red, game.ship(b0, "-1,0,S")));
  CHECK_FALSE(game.state.island->edge_named("-1,0,NW"));
  CHECK_FALSE(game.state.island->corner_named("-1,-1,S"));
}

TEST_CASE("F1 a gold field is land") {
  Voyage game;
  game.tile("1,0", Terrain::gold, 5).settlement(red, a2).hand(red, plenty).roll_nothing(red);
  CHECK_FALSE(game.offers(red, game.ship(a2, a3)));
  game.play(red, game.road(a2, b2)).play(red, game.road(b2, b3));
  CHECK(game.offers(red, game.settle(b3)));
}

TEST_CASE("F2 a road needs land beside it and a ship sea, so a coast takes either") {
  Voyage game;
  game.settlement(red, a2).hand(red, plenty).roll_nothing(red);
  const Edges coast = game.path({a1, a2, a3});

  SUBCASE("open water takes no road") {
    CHECK(game.road_sites(red) == coast);
    CHECK(game.ship_sites(red) == (coast | game.path({a2, b2})));
  }
  SUBCASE("dry land takes no ship") {
    game.settlement(red, a7);
    CHECK(game.offers(red, game.road(a7, n7)));
    CHECK(game.refuses(red, game.ship(a7, n7)) == "bad_spot");
  }
  SUBCASE("desert is land enough") {
    game.tile("1,0", Terrain::desert);
    CHECK(game.offers(red, game.road(a2, b2)));
  }
  SUBCASE("a harbour's edge is a coast like any other") {
    game.harbor("1,0,NW", HarborTrade::any);
    REQUIRE(game.edge("1,0,NW") == game.edge(a2, a3));
    CHECK(game.offers(red, game.road(a2, a3)));
    CHECK(game.offers(red, game.ship(a2, a3)));
  }
  SUBCASE("no edge holds two pieces, whoever owns the first") {
    for (const Seat owner : {red, blue}) {
      Voyage taken = game;
      taken.ships(owner, {a1, a2}).roads(owner, {a2, a3});
      CHECK_FALSE(taken.road_sites(red).meets(coast));
      CHECK_FALSE(taken.ship_sites(red).meets(coast));
    }
  }
}

TEST_CASE("F3 a building needs land, and keeps its distance across water") {
  Voyage game;
  game.ships(red, {a2, b2, b3, b4}).settlement(red, a2).hand(red, plenty).roll_nothing(red);
  CHECK(game.settlement_sites(red).empty());

  game.tile("0,1", Terrain::desert);
  CHECK(game.settlement_sites(red) == game.corners({b3}));
}

TEST_CASE("F3 a harbour serves buildings, and no ship") {
  Voyage game;
  game.ships(red, {a2, a3, a4}).settlement(red, a2).harbor("1,0,NE", HarborTrade::ore);
  REQUIRE(game.edge("1,0,NE") == game.edge(a3, a4));
  game.hand(red, plenty).roll_nothing(red);

  const TradeBank cheap{{.ore = 2}, {.wool = 1}};
  CHECK_FALSE(game.offers(red, cheap));
  CHECK(game.play(red, game.settle(a4)).offers(red, cheap));
}

/// Fifteen roads on the mainland, from a1.
void use_up_roads(Voyage& game) {
  game.roads(red, {a1, n1, n2, n3, n4, n5, n6, n7, n8});
  game.roads(red, {n8, "5,-3,S", "4,-2,N", "4,-3,S", "3,-2,N", "3,-3,S", "2,-2,N", "2,-3,S"});
}

TEST_CASE("F4 fifteen ships and fifteen roads are separate supplies") {
  Voyage game;
  game.settlement(red, a1).hand(red, plenty).roll_nothing(red);
  CHECK(game.fleet(red).supply == 15);

  SUBCASE("with no ship left") {
    game.ships(red, {a1, a0, b0, b1, b2, b3, b4, b5, b6, b7, c7, c6, c5, c4, c3});
    game.play(red, game.ship(c3, c2));
    CHECK(game.fleet(red).supply == 0);
    CHECK(game.refuses(red, game.ship(c2, c1)) == "no_pieces");
    CHECK(game.view(red).players[0].supply.roads == 15);
    CHECK(game.offers(red, game.road(a1, a2)));
    CHECK(game.skip_to(red).roll_nothing(red).offers(red, game.sail({c3, c2}, {a1, a2})));
  }
  SUBCASE("with no road left") {
    use_up_roads(game);
    CHECK(game.refuses(red, game.road(a1, a2)) == "no_pieces");
    CHECK(game.fleet(red).supply == 15);
    CHECK(game.offers(red, game.ship(a1, a2)));
  }
}

TEST_CASE("F4 the bank and the deck are classic") {
  const Voyage game;
  CHECK(game.state.bank == Goods::of_each_resource(19));
  CHECK(game.state.deck == Cards{{14, 2, 2, 2, 1, 1, 1, 1, 1}});
}

TEST_CASE("F8 a ship costs lumber and wool") {
  Voyage game;
  game.settlement(red, a2).hand(red, ship_cards);
  CHECK(game.refuses(red, game.ship(a2, b2)) == "roll_first");
  game.roll_nothing(red);

  SUBCASE("which go to the bank") {
    CHECK(game.play_reversibly(red, game.ship(a2, b2)));
    CHECK(game.hand(red).empty());
    CHECK(game.state.bank == Goods::of_each_resource(19));
    CHECK(game.fleet(red).ships == game.path({a2, b2}));
    CHECK(game.seen<ShipBuilt>().at(0).edge == game.edge(a2, b2));
  }
  SUBCASE("and nothing else will do") {
    for (const Good lacking : {Good::lumber, Good::wool})
      CHECK(game.hand(red, plenty - Goods::of(lacking, 5)).refuses(red, game.ship(a2, b2)) ==
            "cannot_pay");
  }
}

TEST_CASE("F8 a ship continues an own ship or building, and not through an opponent's") {
  Voyage game;
  game.hand(red, plenty).roll_nothing(red);
  game.ships(blue, {a6, b6}).settlement(blue, a6);
  CHECK(game.refuses(red, game.ship(b6, b5)) == "no_site");

  game.city(red, a2);
  CHECK(game.ship_sites(red) == (game.path({a1, a2, a3}) | game.path({a2, b2})));
  game.ships(red, {a2, a3, a4});
  CHECK(game.ship_sites(red) == (game.path({a1, a2, b2}) | game.path({b4, a4, a5})));

  SUBCASE("an opponent's ship at the corner is no obstacle") {
    CHECK(game.ships(blue, {a4, a5}).offers(red, game.ship(a4, b4)));
  }
  SUBCASE("their building is") {
    game.settlement(blue, a4);
    CHECK(game.ship_sites(red) == game.path({a1, a2, b2}));
  }
}

TEST_CASE("F9 roads and ships continue each other only at their owner's building") {
  Voyage game;
  game.settlement(red, a2).hand(red, plenty).roll_nothing(red);

  SUBCASE("a ship after a road") {
    game.roads(red, {a2, a3, a4});
    CHECK_FALSE(game.offers(red, game.ship(a4, b4)));
    CHECK(game.play(red, game.settle(a4)).offers(red, game.ship(a4, b4)));
  }
  SUBCASE("a road after a ship") {
    game.ships(red, {a2, a3, a4});
    CHECK_FALSE(game.offers(red, game.road(a4, a5)));
    CHECK(game.play(red, game.settle(a4)).offers(red, game.road(a4, a5)));
  }
  SUBCASE("though they may meet") {
    game.ships(red, {a2, b2, b3, b4}).roads(red, {a2, a3, a4});
    game.play(red, game.ship(b4, a4));
    CHECK(game.offers(red, game.road(a4, a5)));
    CHECK(game.offers(red, game.ship(a4, a5)));
  }
}

TEST_CASE("F10 a settlement may touch an own ship, on any island") {
  Voyage game;
  game.state.board.start = game.hexes({"1,-1"});
  game.ships(red, {a2, b2, b1, c1}).ships(blue, {b5, c5}).settlement(red, a2);
  game.hand(red, plenty).roll_nothing(red);
  CHECK(game.settlement_sites(red) == game.corners({c1}));
  CHECK(game.play(red, game.settle(c1)).points(red) == 2);
}

TEST_CASE("F11 Road Building places two pieces of either kind, and nothing comes between") {
  Voyage game;
  game.settlement(red, a2).hand(red, plenty).cards(red, {Card::road_building}).roll_nothing(red);
  game.ships(red, {a2, a1}).play(red, PlayRoadBuilding{});

  const std::vector<std::pair<Move, Move>> pairs{{game.road(a2, a3), game.road(a3, a4)},
                                                 {game.ship(a2, b2), game.ship(b2, b3)},
                                                 {game.road(a2, a3), game.ship(a2, b2)},
                                                 {game.ship(a2, b2), game.road(a2, a3)}};
  for (const auto& [first, second] : pairs) {
    Voyage played = game;
    played.play(red, first);
    for (const Move& move : legal_moves(played.state, red))
      CHECK((move.is<BuildRoad>() || move.is<BuildShip>()));
    played.play(red, second);
    CHECK(played.hand(red) == plenty);
    CHECK(played.offers(red, EndTurn{}));
  }
}

TEST_CASE("F11 Road Building needs a piece and room of one kind or the other") {
  Voyage game;
  game.settlement(red, a1).cards(red, {Card::road_building});

  SUBCASE("ships will do when the roads have run out") {
    use_up_roads(game);
    game.play(red, PlayRoadBuilding{});
    CHECK(game.road_sites(red).empty());
    game.play(red, game.ship(a1, a2)).play(red, default_move(game.state, red).value());
    CHECK(game.fleet(red).ships.size() == 2);
  }
  SUBCASE("roads will do when the pirate blocks the ships") {
    game.pirate("0,0").play(red, PlayRoadBuilding{});
    CHECK(game.ship_sites(red).empty());
    CHECK(game.road_sites(red).size() == 3);
  }
  SUBCASE("the last ship is placed alone") {
    use_up_roads(game);
    game.ships(red, {a1, a0, b0, b1, b2, b3, b4, b5, b6, b7, c7, c6, c5, c4, c3});
    game.play(red, PlayRoadBuilding{}).play(red, game.ship(c3, c2));
    CHECK(game.offers(red, Roll{}));
  }
  SUBCASE("with neither it can't be played") {
    use_up_roads(game);
    CHECK(game.pirate("0,0").refuses(red, PlayRoadBuilding{}) == "no_site");
  }
}

}  // namespace
}  // namespace hexhold::test::chart
