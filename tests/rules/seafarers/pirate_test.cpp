#include "tests/rules/seafarers/voyage.hpp"

namespace hexhold::test::chart {
namespace {

using namespace classic;
using namespace seafarers;

TEST_CASE("F21 a seven or a knight moves the robber or the pirate, and not both") {
  Voyage game;
  game.pirate("1,0").robber("1,-1");
  SUBCASE("a seven, after the discards") {
    game.hand(blue, {.ore = 8}).roll(red, 3, 4);
    CHECK(game.pirate_sites(red).empty());
    game.play(blue, Discard{{.ore = 4}});
  }
  SUBCASE("a knight") { game.cards(red, {Card::knight}).play(red, PlayKnight{}); }

  CHECK(game.robber_sites(red) == game.state.board.of(Terrain::pasture) - game.hex("1,-1"));
  CHECK(game.pirate_sites(red) ==
        game.hexes({"0,0", "2,0", "3,0", "-1,1", "0,1", "1,1", "2,1", "3,1", "0,2"}));

  Voyage by_land = game;
  by_land.play(red, MoveRobber{game.hex("2,2")});
  CHECK(by_land.state.board.robber == game.hex("2,2"));
  CHECK(by_land.state.board.pirate == game.hex("1,0"));
  CHECK(by_land.pirate_sites(red).empty());

  CHECK_FALSE(game.play_reversibly(red, MovePirate{game.hex("0,2")}));
  CHECK(game.seen<PirateMoved>().at(0).hex == game.hex("0,2"));
  CHECK(game.state.board.pirate == game.hex("0,2"));
  CHECK(game.state.board.robber == game.hex("1,-1"));
  CHECK(game.robber_sites(red).empty());
}

TEST_CASE("F22 the pirate robs one opponent with a ship beside him and a card") {
  Voyage game;
  for (const Seat seat : {red, blue, orange}) game.hand(seat, {.wool = 1, .ore = 1});
  const Hex bay = game.hex("1,0");
  const auto victims = [&] {
    Seats found;
    for (const MovePirate& move : game.listed<MovePirate>(red))
      if (move.hex == bay && move.victim) found.add(*move.victim);
    return found;
  };
  game.roll(red, 3, 4);

  SUBCASE("of the mover's choice, who must steal") {
    game.ships(blue, {a2, b2}).ships(orange, {b3, b4}).ships(red, {a3, a4}).ships(white, {a2, a3});
    CHECK(victims() == Seats{blue, orange});
    CHECK(game.refuses(red, MovePirate{bay}) == "bad_spot");
    game.play(red, MovePirate{bay, orange}, {Good::ore});
    CHECK(game.hand(red) == Goods{.wool = 1, .ore = 2});
    CHECK(game.hand(orange) == Goods{.wool = 1});
    CHECK(game.seen<Stole>(orange).at(0).resource == Good::ore);
    CHECK_FALSE(game.seen<Stole>(blue).at(0).resource);
  }
  SUBCASE("not for a building, a road, or a ship that points at him") {
    game.ships(orange, {b2, b1}).settlement(blue, a3).roads(blue, {a3, a4});
    CHECK(victims().empty());
    CHECK(game.offers(red, MovePirate{bay}));
  }
  SUBCASE("and a ship exposes nobody to the robber") {
    game.ships(blue, {a2, a3}).settlement(orange, n2);
    CHECK_FALSE(game.offers(red, MoveRobber{game.hex("1,-1"), blue}));
    CHECK(game.offers(red, MoveRobber{game.hex("1,-1"), orange}));
  }
}

TEST_CASE("F23 no ship is built beside the pirate, or moves to or from there") {
  Voyage game;
  game.ships(red, {a2, b2}).ships(red, {a6, b6}).settlement(red, a2).settlement(red, a6);
  game.hand(red, plenty).roll_nothing(red);
  game.pirate("1,0");

  CHECK(game.ship_sites(red) == (game.path({a1, a2}) | game.path({b2, b1}) |
                                 game.path({a5, a6, a7}) | game.path({b5, b6, b7})));
  CHECK(game.movable(red) == game.path({a6, b6}));
  CHECK(game.landings(red) ==
        (game.path({a1, a2}) | game.path({b2, b1}) | game.path({a5, a6, a7})));
}

TEST_CASE("F23 the pirate stops nothing else, and the robber no ship") {
  Voyage game;
  game.settlement(red, a2).hand(red, plenty);

  SUBCASE("the pirate") {
    game.pirate("1,0").tile("1,-1", Terrain::hills, 4).harbor("1,0,NW", HarborTrade::ore);
    CHECK(game.roll(red, 2, 2).hand(red).brick == 6);
    game.play(red, TradeBank{{.ore = 2}, {.wool = 1}}).play(red, BuildCity{game.corner(a2)});
    game.play(red, game.road(a2, a3)).play(red, game.road(a3, a4)).play(red, game.settle(a4));
  }
  SUBCASE("the robber") {
    game.ships(red, {a2, a1}).robber("1,-1").roll_nothing(red);
    CHECK(game.offers(red, game.ship(a2, a3)));
    CHECK(game.offers(red, game.sail({a2, a1}, {a2, a3})));
  }
}

TEST_CASE("F24 robber and pirate start where the map says") {
  maps::MapFile file = chart_file();
  file.hexes[0] = {"1,-3", "desert"};
  file.hexes[1] = {"2,-3", "desert"};

  SUBCASE("if it names places") {
    file.robber = "2,2";
    file.pirate = "1,1";
    const SharedMap map = maps::make_map(file);
    const Voyage game{{.map = map.get()}};
    CHECK(game.state.board.robber == game.hex("2,2"));
    CHECK(game.state.board.pirate == game.hex("1,1"));
  }
  SUBCASE("or else the robber on a desert by lot, and the pirate nowhere") {
    const SharedMap map = maps::make_map(file);
    Hexes starts;
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
      const Board board = Voyage{{.seed = seed, .map = map.get()}}.state.board;
      starts.add(board.robber.value());
      CHECK_FALSE(board.pirate);
    }
    CHECK(starts == map->fixed.of(Terrain::desert));
  }
}

TEST_CASE("F24 off the board they block nothing, and once moved they stay on it") {
  Voyage game;
  CHECK_FALSE(game.state.board.robber);
  CHECK(rules(game.state).producing(game.state, 12) == game.state.board.land());
  CHECK(pirate_waters(game.state).empty());

  game.roll(red, 3, 4);
  CHECK(game.robber_sites(red) == game.state.board.land());
  CHECK(game.pirate_sites(red) == game.state.board.of(Terrain::sea));
  game.play(red, MovePirate{game.hex("0,0")});
  CHECK_FALSE(game.state.board.robber);

  game.skip_to(blue).roll(blue, 3, 4).play(blue, MoveRobber{game.hex("2,2")}).skip_to(red);
  CHECK(game.state.board.pirate == game.hex("0,0"));
  CHECK(game.state.board.robber == game.hex("2,2"));
}

TEST_CASE("the friendly pirate spares the ships of opponents who show two points or fewer") {
  Voyage game{{.options = {{options::friendly_robber, 1}}}};
  game.ships(blue, {a2, b2}).ships(red, {a6, b6}).city(blue, a2).roll(red, 3, 4);
  const Hexes sea = game.state.board.of(Terrain::sea);
  const Hexes spared = game.hexes({"0,0", "1,0"});

  SUBCASE("hidden points don't count") {
    game.cards(blue, {Card::chapel});
    CHECK(game.pirate_sites(red) == sea - spared);
    CHECK_FALSE(game.robber_sites(red).has(game.hex("1,-1")));
  }
  SUBCASE("a third point ends it, a bonus too") {
    game.state.board.bonus = 1;
    game.ships(orange, {b5, c5}).settlement(orange, c5).settlement(orange, c7);
    CHECK(game.points(orange) == 3);
    CHECK(game.pirate_sites(red) == sea - spared);
  }
  SUBCASE("as does resigning") {
    game.play(blue, Resign{});
    CHECK(game.pirate_sites(red) == sea);
  }
  SUBCASE("unless no other sea hex is open") {
    game.pirate("3,0").ships(blue, {b1, c1}).ships(blue, {c3, c4});
    game.ships(orange, {b7, c7}).ships(orange, {a4, a5});
    CHECK(game.pirate_sites(red) == sea - game.hex("3,0"));
  }
}

TEST_CASE("a timer moves the robber, and leaves the pirate alone") {
  Voyage game;
  game.roll(red, 3, 4);
  CHECK(default_move(game.state, red).value().is<MoveRobber>());
}

}  // namespace
}  // namespace hexhold::test::chart
