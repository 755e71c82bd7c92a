#include "rules/seafarers/actions.hpp"
#include "tests/rules/cities_knights/province.hpp"

namespace hexhold::test::province {
namespace {

using seafarers::BuildShip;
using seafarers::MovePirate;
using seafarers::MoveShip;
using seafarers::PickGold;

Province at_sea() { return after_roll({}, Ground::sea); }

/// A game on one of the built-in maps, as a room would start it.
Scene on_sea_map(std::string_view key, std::vector<std::pair<Option, int>> options = {}) {
  const auto& maps = cities_knights::map_choices;
  options.emplace_back(cities_knights::map_option,
                       std::ranges::find(maps, key, &Choice::key) - maps.begin());
  return Scene{game_at_sea(), {.seats = 4, .options = options, .dealt = true}};
}

TEST_CASE("K79 the target is the map's and two more") {
  CHECK(on_sea_map("new_shores").view(red).points_to_win == 16);
  CHECK(on_sea_map("fog").view(red).points_to_win == 14);
  CHECK(on_sea_map("fog", {{cities_knights::points_option, 9}}).view(red).points_to_win == 9);
}

TEST_CASE("K79 a bonus counts, and outlasts the city") {
  Province game = at_sea();
  game.settlement(red, a3).ships(red, {a3, b3, b4, c4}).hand(red, plenty);
  game.state.board.bonus = 2;
  CHECK(game.play_at<BuildSettlement>(red, c4).play_at<BuildCity>(red, c4).points(red) == 5);
  CHECK(game.skip_to(blue).attack().points(red) == 4);
}

TEST_CASE("K80 the set-up city takes one resource for gold, and may have a ship") {
  Province game{{.seats = 2, .opening = true}, Ground::sea};
  game.state.board.bonus = 2;
  game.state.board.start = game.state.board.land() - game.hex("0,2");
  game.tile("-2,2", Terrain::gold, 5).play_at<BuildSettlement>(red, m2).time_out(red);
  game.play_at<BuildSettlement>(blue, m6).time_out(blue);
  CHECK_FALSE(game.offers(blue, game.at<BuildCity>(b4)));
  CHECK_FALSE(game.offers(blue, game.at<BuildCity>(c6)));
  game.play_at<BuildCity>(blue, c2).play(blue, PickGold{{.ore = 1}});
  CHECK(game.play(blue, BuildShip{game.edge(c2, b2)}).hand(blue) == Goods{.ore = 1});
  CHECK(game.points(blue) == 3);
}

TEST_CASE("K81 one attack counts the cities of all islands, and knights at sea") {
  Province game{{}, Ground::sea};
  game.city(red, a3).city(blue, c4).ships(red, {a3, b3}).knight(red, b3, strong, active);
  const BarbariansAttacked fight = game.attack().seen<BarbariansAttacked>().at(0);
  CHECK(fight.strength == 2);
  CHECK(fight.catan_wins);
}

/// A strait with the robber's place at 0,-1, and the pirate's at 0,0.
const Map& haunted_strait() {
  static const SharedMap map = [] {
    maps::MapFile file = strait_file();
    file.robber = Word{"0,-1"};
    file.pirate = Word{"0,0"};
    return maps::make_map(file);
  }();
  return *map;
}

TEST_CASE("K82 robber and pirate come onto the board with the first attack") {
  Province game{{.map = &haunted_strait()}, Ground::sea};
  game.tile("0,-1", Terrain::forest, 5).settlement(red, a3).hand(red, {.wool = 1});
  CHECK_FALSE(game.view(red).board.robber);
  CHECK_FALSE(game.view(red).board.pirate);

  SUBCASE("until then they block nothing") {
    CHECK(game.roll(2, 3).offers(red, BuildShip{game.edge(a3, b3)}));
  }
  SUBCASE("and a 7 moves neither") { CHECK(game.roll(3, 4).is_free(red)); }
  SUBCASE("they arrive before production, and rob nobody") {
    CHECK(game.attack(2, 3).is_free(red));
    CHECK(game.state.board.robber == game.hex("0,-1"));
    CHECK(game.state.board.pirate == game.hex("0,0"));
    CHECK(game.hand(red) == Goods{.wool = 1});
  }
  SUBCASE("a later attack leaves them where they are") {
    game.attack(3, 4).play(red, MovePirate{game.hex("1,1")}).skip_to(blue).attack();
    CHECK(game.state.board.pirate == game.hex("1,1"));
  }
}

TEST_CASE("K83 gold and fog give no commodity, and gold comes before the aqueduct") {
  Province game{{}, Ground::sea};
  game.tile("0,-1", Terrain::gold, 5).city(blue, a3).level(blue, science, 3);

  SUBCASE("gold") {
    CHECK(game.level(red, science, 3).roll(2, 3).waiting() == Seats{blue});
    CHECK_FALSE(game.offers(blue, PickGold{{.ore = 1, .coin = 1}}));
    CHECK(game.play(blue, PickGold{{.ore = 2}}).time_out(red).is_free(red));
  }
  SUBCASE("gold, from a bank that has only commodities") {
    for (const Good good : resources) game.drain(good, 0);
    CHECK(game.roll(2, 3).is_free(red));
  }
  SUBCASE("gold, from a bank that has one resource") {
    for (const Good good : resources) game.drain(good, good == Good::ore ? 1 : 0);
    CHECK(game.roll(2, 3).time_out(blue).hand(blue) == Goods{.ore = 1});
  }
  SUBCASE("fog") {
    game.tile("0,1", Terrain::fog).state.board.fog = FogPool{{Terrain::forest}, {9}};
    game.city(red, a5).hand(red, {.lumber = 1, .wool = 1}).roll().time_out(blue);
    game.play(red, BuildShip{game.edge(a5, b5)}, {Terrain::forest, 9});
    CHECK(game.hand(red) == Goods{.lumber = 1});
  }
}

TEST_CASE("K84 a new knight may stand at an own ship, on a corner of land") {
  Province game = at_sea();
  game.settlement(red, a3).ships(red, {a3, b3, b4, c4}).hand(red, plenty);
  CHECK(game.sites<BuildKnight>(red) == game.corners({c4}));
  game.guard(blue, basic).cards(red, {Card::deserter}).play(red, PlayDeserter{blue});
  CHECK(game.sites<PlaceKnight>(red) == game.corners({c4}));
}

TEST_CASE("K85 knights go over ships, and change to a road only at an own building") {
  Province game = at_sea();
  game.landed().state.board.pirate = game.hex("0,0");
  game.roads(red, {a1, a2, a3}).ships(red, {a3, b3, b4});

  SUBCASE("no building") {
    CHECK(game.knight(red, a1, basic, active).marches(red) == game.corners({a2, a3}));
  }
  SUBCASE("a building") {
    game.settlement(red, a3).knight(red, a1, basic, active);
    CHECK(game.marches(red) == game.corners({a2, b3, b4}));
  }
  SUBCASE("an own knight is no building") {
    CHECK(game.knight(red, a3).knight(red, a1, basic, active).marches(red) == game.corners({a2}));
  }
  SUBCASE("setting out on either") {
    CHECK(game.knight(red, a3, basic, active).marches(red) == game.corners({a1, a2, b3, b4}));
  }
  SUBCASE("a displacement and a retreat") {
    game.knight(red, a3, strong, active).ships(blue, {b4, b5, b6}).knight(blue, b4);
    CHECK(game.play(red, game.march(a3, b4)).sites<RetreatKnight>(blue) == game.corners({b5, b6}));
  }
}

TEST_CASE("K86 an own knight closes a line of ships, and joins no road to it") {
  Province game = at_sea();
  const auto movable = [&] { return game.choices<Edges>(red, &MoveShip::from); };

  SUBCASE("at its end") {
    game.settlement(red, a3).ships(red, {a3, b3, b4}).knight(red, b4, basic, active);
    CHECK(movable().empty());
    game.play(red, game.march(b4, b3));
    CHECK(movable() == game.path({b3, b4}));
  }
  SUBCASE("no ship starts at it") {
    game.roads(red, {a1, a2, a3}).knight(red, a3).hand(red, plenty);
    CHECK_FALSE(game.offers(red, BuildShip{game.edge(a3, b3)}));
    CHECK(game.ships(red, {a3, b3}).play(red, EndTurn{})[red].road_length == 2);
  }
}

TEST_CASE("K87 an opponent's knight stops and cuts ships, and opens no line") {
  Province game = at_sea();
  game.settlement(red, a3).ships(red, {a3, b3, b4}).hand(red, plenty);
  game.ships(blue, {c4, b4}).knight(blue, b4);
  CHECK_FALSE(game.offers(red, BuildShip{game.edge(b4, b5)}));
  CHECK(game.choices<Edges>(red, &MoveShip::from) == game.path({b3, b4}));

  game.ships(red, {b4, b5, a5}).settlement(red, a5);
  CHECK(game[red].road_length == 2);
  CHECK_FALSE(game.can<MoveShip>(red));
}

TEST_CASE("K88 a knight chases the pirate or the robber, whichever it is beside") {
  Province game = at_sea();
  game.landed().state.board.pirate = game.hex("0,0");
  game.robber("0,-1");
  game.roads(red, {n2, a2, a3}).ships(red, {a3, b3}).ships(blue, {b6, b7}).hand(blue, {.coin = 1});

  SUBCASE("the pirate") {
    game.knight(red, b3, basic, active).play_at<Chase>(red, b3);
    CHECK_FALSE(game.can<MoveRobber>(red));
    CHECK(Province{game}.time_out(red).is_free(red));
    game.play(red, MovePirate{game.hex("1,1"), blue}, {Good::coin});
    CHECK(game.hand(red) == Goods{.coin = 1});
  }
  SUBCASE("the robber") {
    CHECK_FALSE(game.knight(red, a2, basic, active).play_at<Chase>(red, a2).can<MovePirate>(red));
    game.time_out(red);
  }
  SUBCASE("one of the two, from the coast") {
    CHECK(game.knight(red, a3, basic, active).play_at<Chase>(red, a3).can<MoveRobber>(red));
    game.play(red, MovePirate{game.hex("-2,1")});
  }
  CHECK(game.is_free(red));
}

TEST_CASE("K88 a pirate with no other sea hex can't be chased") {
  Province game = at_sea();
  for (Tile& tile : game.state.board.hexes) tile = {tile.at, Terrain::pasture, 12};
  game.landed().tile("0,0", Terrain::sea).state.board.pirate = game.hex("0,0");
  CHECK_FALSE(game.roads(red, {a2, a3}).knight(red, a3, basic, active).can<Chase>(red));
  CHECK(game.tile("1,1", Terrain::sea).can<Chase>(red));
}

TEST_CASE("K89 progress cards at sea") {
  Province game = at_sea();
  game.landed().tile("0,-1", Terrain::gold, 5).settlement(red, a4).ships(red, {a4, a3, b3});

  SUBCASE("the Bishop keeps to land") {
    game.cards(red, {Card::bishop});
    CHECK(game.choices<Hexes>(red, &PlayBishop::hex) == game.state.board.land());
  }
  SUBCASE("the merchant keeps off gold and sea") {
    game.cards(red, {Card::merchant});
    CHECK(game.choices<Hexes>(red, &PlayMerchant::hex) == game.hexes({"1,-1"}));
  }
  SUBCASE("Intrigue reaches along ships") {
    game.ships(blue, {b3, b4}).knight(blue, b3).cards(red, {Card::intrigue});
    CHECK(game.play_at<PlayIntrigue>(red, b3).knight_on(blue, b4) == "1 idle");
  }
  SUBCASE("Road Building builds ships") {
    game.cards(red, {Card::road_building}).play(red, PlayRoadBuilding{});
    game.play(red, BuildShip{game.edge(b3, b4)}).play(red, game.road(a4, n4));
    CHECK(game.is_free(red));
  }
  SUBCASE("the Inventor moves a gold field's number") {
    game.tile("1,-1", Terrain::hills, 9).cards(red, {Card::inventor});
    CHECK(game.offers(red, PlayInventor{game.hexes({"0,-1", "1,-1"})}));
  }
}

TEST_CASE("K90 the Diplomat removes an open ship, and puts back a piece of the same kind") {
  Province game = at_sea();
  game.landed().state.board.pirate = game.hex("1,0");
  game.settlement(red, a3).ships(red, {a3, b3}).roads(red, {a3, a2}).cards(red, {Card::diplomat});
  game.settlement(blue, a7).ships(blue, {a7, b7, b6});
  const Edge ship = game.edge(a3, b3);
  const auto open = [&] { return game.choices<Edges>(red, &PlayDiplomat::edge); };
  const auto movable = [&] { return game.choices<Edges>(red, &MoveShip::from); };

  SUBCASE("even beside the pirate") {
    CHECK(open() == (game.path({a2, a3, b3}) | game.path({b7, b6})));
    game.play(red, PlayDiplomat{game.edge(b7, b6)});
    CHECK(game[blue].road_length == 1);
  }
  SUBCASE("not one that leads to a knight") {
    game.knight(blue, b6);
    CHECK(open() == game.path({a2, a3, b3}));
  }
  SUBCASE("a ship for a ship, and a road for a road") {
    CHECK_FALSE(game.offers(red, PlayDiplomat{ship, game.edge(a2, n2)}));
    CHECK_FALSE(game.offers(red, PlayDiplomat{ship, ship}));
    CHECK_FALSE(game.offers(red, PlayDiplomat{game.edge(a3, a2), game.edge(b3, b4)}));
    CHECK(game.play(red, PlayDiplomat{ship, game.edge(a3, a4)})[red].roads == game.path({a3, a2}));
  }
  SUBCASE("the new ship is of this turn, and the turn's move is left") {
    game.settlement(red, c2).ships(red, {c2, b2}).play(red, PlayDiplomat{ship, game.edge(a3, a4)});
    CHECK(movable() == game.path({c2, b2}));
  }
  SUBCASE("even a new ship, after the turn's move") {
    game.hand(red, plenty).play(red, MoveShip{ship, game.edge(a3, a4)});
    CHECK(game.play(red, BuildShip{ship}).offers(red, PlayDiplomat{ship, game.edge(a4, a5)}));
  }
  SUBCASE("not to the pirate") {
    game.state.board.pirate = game.hex("0,0");
    CHECK_FALSE(game.offers(red, PlayDiplomat{ship, game.edge(a3, a4)}));
  }
  SUBCASE("a ship holds no road's end") {
    game.settlement(red, a1).ships(red, {a1, a2});
    CHECK(open().has(game.edge(a3, a2)));
  }
}

}  // namespace
}  // namespace hexhold::test::province
