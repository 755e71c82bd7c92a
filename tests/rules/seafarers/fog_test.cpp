#include "protocol/record/record.hpp"
#include "tests/rules/seafarers/voyage.hpp"

namespace hexhold::test::chart {
namespace {

using namespace classic;
using namespace seafarers;

using enum Terrain;

/// Red has rolled, and a ship from b2 to b3 would reach the fog on 1,1. More lies on 3,1.
Voyage in_sight_of(const FogPool& pool) {
  Voyage game;
  game.fog({"1,1", "3,1"}, pool).ships(red, {a2, b2}).settlement(red, a2);
  game.hand(red, ship_cards).roll_nothing(red);
  return game;
}

TEST_CASE("F30 a piece that reaches a corner of the fog reveals that hex") {
  Voyage game;
  game.fog({"2,0", "1,1"}, {{hills, sea}, {9}}).settlement(red, a2).hand(red, plenty);
  game.cards(red, {Card::road_building}).roll_nothing(red);
  const Draws luck{hills, 9};
  Name found = "2,0";

  SUBCASE("a road") { game.play(red, game.road(a2, a3)).play(red, game.road(a3, a4), luck); }
  SUBCASE("a ship") {
    game.play(red, game.ship(a2, b2)).play(red, game.ship(b2, b3), luck);
    found = "1,1";
  }
  SUBCASE("a moved ship") {
    game.ships(red, {a1, a2, a3}).play(red, game.sail({a1, a2}, {a3, a4}), luck);
  }
  SUBCASE("a free road") {
    game.roads(red, {a2, a3}).play(red, PlayRoadBuilding{}).play(red, game.road(a3, a4), luck);
  }
  SUBCASE("a free ship") {
    game.ships(red, {a2, a3}).play(red, PlayRoadBuilding{}).play(red, game.ship(a3, a4), luck);
  }
  CHECK(same(game.seen<FogLifted>().at(0), FogLifted{red, game.hex(found), hills, 9}));
  CHECK(same(game.state.board[game.hex(found)], Tile{game.hex(found), hills, 9}));
  CHECK(game.state.board.of(fog).size() == 1);
  CHECK(same(game.state.board.fog.value(), FogPool{{sea}}));
}

TEST_CASE("F30 a set-up piece reveals too, and is paid for it") {
  Voyage game{{.opening = true}};
  game.fog({"2,0"}, {{gold}, {9}}).play(red, game.settle(a3));
  SUBCASE("a road") { game.play(red, game.road(a3, a4), {gold, 9}); }
  SUBCASE("a ship") { game.play(red, game.ship(a3, a4), {gold, 9}); }
  CHECK(game.waiting() == Seats{red});
  CHECK(game.play(red, PickGold{{.ore = 1}}).waiting() == Seats{blue});
}

TEST_CASE("F30 sea and desert draw no number") {
  for (const Terrain barren : {sea, desert}) {
    Voyage game = in_sight_of({{hills, barren}, {9}});
    game.play(red, game.ship(b2, b3), {barren});
    CHECK(same(game.state.board[game.hex("1,1")], Tile{game.hex("1,1"), barren}));
    CHECK(same(game.state.board.fog.value(), FogPool{{hills}, {9}}));
    CHECK_FALSE(game.state.board.robber);
  }
}

TEST_CASE("F30 one of each leaves the pool, and a 6 may land next to an 8") {
  Voyage game = in_sight_of({{hills, hills}, {6, 6}});
  game.tile("1,2", forest, 8).play(red, game.ship(b2, b3), {hills, 6});
  CHECK(same(game.state.board.fog.value(), FogPool{{hills}, {6}}));
}

TEST_CASE("F31 whoever reveals land takes a card of it") {
  for (const Good resource : resources) {
    const auto terrain = static_cast<Terrain>(resource);
    Voyage game = in_sight_of({{terrain, sea}, {9}});
    CHECK(game.play(red, game.ship(b2, b3), {terrain, 9}).hand(red) == Goods::of(resource));
    CHECK(game.seen<Took>().at(0).cards == Goods::of(resource));
  }
}

TEST_CASE("F31 sea, desert and a resource that the bank lacks give nothing") {
  for (const Draws& luck : {Draws{sea}, Draws{desert}, Draws{hills, 9}}) {
    Voyage game = in_sight_of({{sea, sea}});
    game.fog({"-1,1"}, {{hills, desert, sea}, {9}});
    game.bank({.ore = 5}, white).play(red, game.ship(b2, b3), luck);
    CHECK(game.hand(red).empty());
    CHECK(game.seen<Took>().empty());
    CHECK(game.offers(red, EndTurn{}));
  }
}

TEST_CASE("F31 a gold field gives one pick, before anything else") {
  Voyage game = in_sight_of({{sea, gold}, {9}});

  SUBCASE("in a turn") {
    game.play(red, game.ship(b2, b3), {gold, 9});
    CHECK(legal_moves(game.state, red) == Moves{OpenPickGold{1}});
    CHECK(game.play(red, PickGold{{.grain = 1}}).hand(red) == Goods{.grain = 1});
    CHECK(game.offers(red, EndTurn{}));
  }
  SUBCASE("between the pieces of Road Building") {
    game.hand(red, {}).cards(red, {Card::road_building}).play(red, PlayRoadBuilding{});
    game.play(red, game.ship(b2, b3), {gold, 9});
    CHECK(game.refuses(red, game.ship(b3, b4)) == "gold_first");
    game.play(red, PickGold{{.grain = 1}}).play(red, game.ship(b3, b4));
    CHECK(game.offers(red, EndTurn{}));
  }
  SUBCASE("unless the bank is empty") {
    game.bank({}, white).ships(red, {a2, a1}).play(red, game.sail({a2, a1}, {b2, b3}), {gold, 9});
    CHECK(game.offers(red, EndTurn{}));
  }
  SUBCASE("or the move has won the game") {
    game.state.board.points = 3;
    game.roads(red, {a2, a1, n1, n2}).play(red, game.ship(b2, b3), {gold, 9});
    CHECK(game.winners() == Seats{red});
    CHECK(game.hand(red).empty());
  }
}

TEST_CASE("F32 the pool is public, and what a hex hides is drawn only as it is revealed") {
  const FogPool pool{{forest, hills, hills, hills}, {4, 4, 4, 9}};
  Voyage game = in_sight_of({{sea, sea}});
  game.fog({"-1,1", "3,0"}, pool);
  const Board seen = game.view(std::nullopt).board;
  CHECK(same(seen.fog.value(), pool));
  CHECK(same(seen[game.hex("1,1")], Tile{game.hex("1,1"), fog}));

  SUBCASE("each as likely as it is common in the pool") {
    SeededRandom random{32};
    int forests = 0;
    int nines = 0;
    for (int trial = 0; trial < 400; ++trial) {
      State state = game.state;
      Chance chance{random};
      apply_legal(state, red, game.ship(b2, b3), chance);
      const Tile& found = state.board[game.hex("1,1")];
      REQUIRE(chance.draws() == Draws{found.terrain, found.number.value()});
      forests += found.terrain == forest ? 1 : 0;
      nines += found.number == 9 ? 1 : 0;
    }
    CHECK(std::abs(forests - 100) < 30);
    CHECK(std::abs(nines - 100) < 30);
  }
  SUBCASE("and a record can't claim what is not in it") {
    for (const Draws& luck :
         {Draws{}, Draws{sea}, Draws{fields, 4}, Draws{hills}, Draws{hills, 5}}) {
      Chance chance{luck};
      CHECK_THROWS_AS(apply(game.state, red, game.ship(b2, b3), chance), BadChance);
    }
  }
}

TEST_CASE("F32 a move that lifts fog can't be taken back, even if the pool left no doubt") {
  Voyage game = in_sight_of({{sea, sea}});
  game.hand(red, plenty);
  CHECK(game.play_reversibly(red, game.ship(a2, a3)));

  SUBCASE("a ship") { CHECK_FALSE(game.play_reversibly(red, game.ship(b2, b3), {sea})); }
  SUBCASE("a move") {
    game.ships(red, {a2, a1});
    CHECK_FALSE(game.play_reversibly(red, game.sail({a2, a1}, {b2, b3}), {sea}));
  }
  SUBCASE("a road") {
    game.settlement(red, c2).tile("0,2", desert);
    CHECK_FALSE(game.play_reversibly(red, game.road(c2, c3), {sea}));
  }
}

TEST_CASE("F32 a record has the pool in its board, and what was found in the move") {
  Voyage game{{.seats = 2, .opening = true}};
  game.fog({"2,0"}, {{desert}});
  const std::string text = protocol::write_record(
      {.setup = game.state.setup,
       .players = {"Ann", "Bob"},
       .board = game.state.board,
       .moves = {{red, game.settle(a3)}, {red, game.ship(a3, a4), {desert}}}});

  const protocol::Record record = protocol::read_record(text);
  CHECK(same(record.board, game.state.board));
  CHECK(record.moves.at(1).chance == Draws{desert});

  std::string foreign = text;
  foreign.replace(foreign.find("desert"), std::string_view{"desert"}.size(), "starship");
  CHECK_THROWS_AS(protocol::read_record(foreign), protocol::BadInput);
}

TEST_CASE("F33 fog takes neither robber nor pirate, and is an ordinary hex once revealed") {
  Voyage game = in_sight_of({{hills, sea}, {9}});
  const Hex hex = game.hex("1,1");
  const auto seven = [&] {
    Voyage later = game;
    later.skip_to(blue).roll(blue, 3, 4);
    return later;
  };
  CHECK_FALSE(seven().robber_sites(blue).has(hex));
  CHECK_FALSE(seven().pirate_sites(blue).has(hex));

  SUBCASE("land") {
    game.hand(red, plenty).play(red, game.ship(b2, b3), {hills, 9}).play(red, game.settle(b3));
    CHECK(game.offers(red, game.road(b3, b4)));
    game.hand(red, {});
    CHECK(seven().robber_sites(blue).has(hex));
    CHECK(game.skip_to(blue).roll(blue, 4, 5).hand(red) == Goods{.brick = 1});
  }
  SUBCASE("sea") {
    game.hand(red, plenty).play(red, game.ship(b2, b3), {sea});
    CHECK(game.settlement_sites(red).empty());
    game.hand(red, {});
    CHECK(seven().pirate_sites(blue).has(hex));
  }
}

TEST_CASE("F33 revealed land is in no region, and joins no two") {
  Voyage game;
  game.settlement(red, a2).hand(red, plenty).roll_nothing(red);
  game.state.board.bonus = 2;

  SUBCASE("though it touches an island") {
    game.fog({"1,1"}, {{hills}, {9}}).ships(red, {a2, b2}).play(red, game.ship(b2, b3), {hills, 9});
    CHECK(game.play(red, game.settle(b3)).points(red) == 2);
    CHECK(game.roads(red, {b3, c3, c4}).play(red, game.settle(c4)).points(red) == 5);
  }
  SUBCASE("though it lies between two") {
    game.fog({"0,2"}, {{hills}, {9}}).ships(red, {a2, b2, b3});
    game.play(red, game.ship(b3, c3), {hills, 9});
    game.ships(red, {c2, c3, c4}).play(red, game.settle(c2)).play(red, game.settle(c4));
    CHECK(game.points(red) == 7);
  }
}

TEST_CASE("F33 fog has no harbour") {
  maps::MapFile file = chart_file();
  file.harbors = {{"1,0,NW", "any"}};
  CHECK_NOTHROW(maps::make_map(file));

  std::ranges::find(file.hexes, Word{"1,0"}, &maps::HexEntry::at)->terrain = "fog";
  file.fog = {{"sea"}};
  file.max_seats = 4;
  CHECK_THROWS_WITH_AS(maps::make_map(file), doctest::Contains("not on the coast"), BadMap);
}

}  // namespace
}  // namespace hexhold::test::chart
