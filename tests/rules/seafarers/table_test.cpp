#include "tests/rules/seafarers/voyage.hpp"

namespace hexhold::test::chart {
namespace {

using namespace classic;
using namespace seafarers;

/// Five play, and red has rolled. Each of red, blue and white has an open ship.
Voyage table_of_five(options::ExtraBuilding kind) {
  Voyage game{{.seats = 5, .options = {{options::extra_building, static_cast<int>(kind)}}}};
  game.ships(red, {a0, b0}).ships(blue, {a2, b2}).ships(white, {a6, b6});
  game.settlement(red, a0).settlement(blue, a2).settlement(white, a6).roll_nothing(red);
  return game;
}

const Map& map_for(int choice, int seats) {
  return *Setup{seafarers::game(), seats}.set(map_option, choice).map;
}

TEST_CASE("F35 five or six play on a larger map, with the large bank and deck") {
  for (const int seats : {5, 6}) {
    for (int choice = 0; choice < std::ssize(seafarers::map_choices); ++choice) {
      CHECK(map_for(choice, seats).seats(seats));
      CHECK(map_for(choice, seats).count(Terrain::fields) >
            map_for(choice, 4).count(Terrain::fields));
    }
    const Voyage game{{.seats = seats}};
    CHECK(game.state.bank == Goods::of_each_resource(24));
    CHECK(game.state.deck == Cards{{20, 3, 3, 3, 1, 1, 1, 1, 1}});
  }
}

TEST_CASE("F35 in the special building phase ships are built, but not moved") {
  Voyage game = table_of_five(options::ExtraBuilding::special_phase);
  game.hand(blue, plenty).play(red, EndTurn{});
  CHECK(game.refuses(blue, game.sail({a2, b2}, {a2, a3})) == "build_only");

  SUBCASE("one built then may move on the next turn") {
    game.play(blue, game.ship(b2, b3)).skip_to(blue).roll_nothing(blue);
    CHECK(game.movable(blue) == game.path({b2, b3}));
  }
  SUBCASE("fog lifts, and the phase goes on where it was") {
    game.fog({"1,1"}, {{Terrain::gold}, {9}}).play(blue, game.ship(b2, b3), {Terrain::gold, 9});
    game.play(blue, PickGold{{.ore = 1}});
    CHECK(acting_at(game.state, Moment::special_phase) == blue);
    CHECK(acting_at(game.play(blue, EndTurn{}).state, Moment::special_phase) == orange);
  }
  SUBCASE("a bonus is earned, and wins only on its owner's turn") {
    game.state.board.bonus = 2;
    game.state.board.points = 4;
    CHECK(game.ships(blue, {b2, b1, c1}).play(blue, game.settle(c1)).points(blue) == 4);
    for (const Seat seat : {blue, orange, white, green}) game.play(seat, EndTurn{});
    CHECK(game.winners() == Seats{blue});
  }
}

TEST_CASE("G1 a seat with two cards and room only for a ship might buy in the special phase") {
  Voyage game = table_of_five(options::ExtraBuilding::special_phase);
  game.roads(orange, {a1, a2, a3});
  CHECK(rules(game.state).might_buy(game.hand(blue, {.ore = 2}).state, blue));
  CHECK_FALSE(rules(game.state).might_buy(game.hand(blue, {.wool = 1}).state, blue));
}

TEST_CASE("F36 a paired turn has a ship's move of its own") {
  Voyage game = table_of_five(options::ExtraBuilding::paired);
  game.hand(white, ship_cards).play(red, game.sail({a0, b0}, {a0, a1})).play(red, EndTurn{});
  game.play(white, game.ship(a6, a5));
  CHECK(game.movable(white) == game.path({a6, b6}));
  CHECK(game.stuck(a6, a5) == "built_this_turn");

  game.play(white, game.sail({a6, b6}, {a6, a7}));
  CHECK(game.refuses(white, game.sail({a6, a7}, {a6, b6})) == "one_ship_move");
  game.skip_to(white).roll_nothing(white);
  CHECK(game.movable(white) == game.path({a5, a6, a7}));
}

TEST_CASE("F37 two players use the map for three or four, with no change") {
  CHECK(seafarers::game().info().min_seats == 2);
  for (int choice = 0; choice < std::ssize(seafarers::map_choices); ++choice) {
    const auto dealt_for = [&](int seats) {
      const Staging staging{.seats = seats, .options = {{map_option, choice}}, .dealt = true};
      return Scene{seafarers::game(), staging}.state;
    };
    const State two = dealt_for(2);
    const State four = dealt_for(4);
    CHECK(two.setup.map->seats(2));
    CHECK(same(two.board, four.board));
    CHECK(two.bank == four.bank);
    CHECK(two.deck == four.deck);
  }
}

TEST_CASE("F38 a resigned player's ships stay, and that player is owed no gold") {
  Voyage game;
  game.ships(blue, {a1, a0, b0, b1, b2, b3}).ships(red, {a3, a2, b2});
  game.tile("1,-1", Terrain::gold, 4).settlement(blue, a1).settlement(red, a3);
  game.settlement(orange, n2).hand(red, ship_cards);
  REQUIRE(game.state.longest_road == blue);

  SUBCASE("resigning before the roll") {
    game.play(blue, Resign{}).roll(red, 2, 2).play(red, PickGold{{.ore = 1}});
  }
  SUBCASE("while waiting to pick") {
    game.roll(red, 2, 2).play(blue, Resign{}).play(red, PickGold{{.ore = 1}});
  }
  SUBCASE("when asked to pick") {
    game.roll(red, 2, 2).play(red, PickGold{{.ore = 1}}).play(blue, Resign{});
  }
  CHECK(game.waiting() == Seats{orange});
  game.play(orange, PickGold{{.ore = 1}});
  CHECK(game.hand(blue).empty());
  CHECK(game.fleet(blue).ships.size() == 5);
  CHECK_FALSE(game.state.longest_road);
  CHECK(game.ship_sites(red) == (game.path({a1, a2}) | game.path({a3, a4})));
}

TEST_CASE("G4 a ship that could be built or moved keeps the game going") {
  Voyage game{{.seats = 3}};
  game.city(red, n3).city(blue, a6).roads(orange, {n2, n3, n4}).roads(orange, {n3, a3});
  game.roads(orange, {a5, a6, a7}).deck({}).state.playing.remove(orange);
  const auto ending = [&] { return std::string{game.roll_nothing(red).ending()}; };

  SUBCASE("with no place for one it ends") {
    game.ships(orange, {a6, b6});
    CHECK(ending() == "stalemate");
  }
  SUBCASE("a place") { CHECK(ending() == ""); }
  SUBCASE("a place that the pirate blocks for now") {
    game.pirate("2,0");
    CHECK(ending() == "");
  }
  SUBCASE("but not one that he blocks for ever") {
    for (const Name land : {"0,0", "1,0", "-1,1", "0,1", "1,1", "2,1", "3,1", "0,2"})
      game.tile(land, Terrain::desert);
    game.pirate("2,0");
    CHECK(ending() == "stalemate");
  }
  SUBCASE("an open ship with nowhere to go is no help") {
    game.ships(blue, {a6, b6}).ships(orange, {b5, b6, b7});
    CHECK(ending() == "stalemate");
  }
  SUBCASE("the last ship, if it can move") {
    for (const Name isle : {"-1,2", "1,2", "2,2"}) game.tile(isle, Terrain::sea);
    game.ships(blue, {a6, b6, b5, b4, b3, b2, b1, c1, c2, c3, c4, c5, c6, c7, b7, b8});
    CHECK(ending() == "");
  }
}

TEST_CASE(
    "G4 with nothing to pay with, a ship that can move counts only if it could lead somewhere") {
  Voyage game{{.seats = 2}};
  game.tile("0,-1", Terrain::desert).tile("3,-1", Terrain::desert);
  game.settlement(red, a0).settlement(blue, a6);
  game.ships(red, {a0, a1}).state.update_derived();
  const auto ending = [&] { return std::string{game.roll_nothing(red).ending()}; };

  SUBCASE("as it can't by itself") { CHECK(ending() == "stalemate"); }
  SUBCASE("to fog") {
    game.fog({"-1,1"}, {.terrains = {Terrain::sea}});
    CHECK(ending() == "");
  }
  SUBCASE("but not to fog beyond the fleet's length") {
    game.fog({"0,1"}, {.terrains = {Terrain::sea}});
    CHECK(ending() == "stalemate");
  }
  SUBCASE("to a trade route") {
    game.ships(red, {a1, a2, b2, b3}).ships(red, {a0, b0});
    REQUIRE(game[red].road_length == 5);
    CHECK(ending() == "");
  }
  SUBCASE("but only until turn 1,000") {
    game.ships(red, {a1, a2, b2, b3}).ships(red, {a0, b0});
    game.state.turn.number = 1000;
    CHECK(ending() == "");
    CHECK(std::string{game.play(red, classic::EndTurn{}).ending()} == "stalemate");
  }
  SUBCASE("cards for another ship count too") {
    game.hand(blue, ship_cards);
    CHECK(ending() == "");
  }
}

}  // namespace
}  // namespace hexhold::test::chart
