#include "tests/rules/cities_knights/province.hpp"

namespace hexhold::test::province {
namespace {

TEST_CASE("K46 the Alchemist sets both dice, and the event die is still rolled") {
  Province game;
  game.tile("0,0", Terrain::hills, 8).settlement(blue, a4).level(blue, trade, 1);
  game.landed().cards(red, {Card::alchemist, Card::alchemist});

  SUBCASE("for everyone, and in the chart") {
    game.play(red, PlayAlchemist{{2, 6}}, {EventFace::trade, Card::merchant});
    CHECK(game.hand(blue) == Goods{.brick = 1});
    CHECK(game.state.rolls[8 - 2] == 1);
    CHECK(game[red].cards.total() == 1);
    CHECK(game.is_free(red));
    CHECK_FALSE(game.can<PlayAlchemist>(red));
    CHECK_FALSE(game.can<Roll>(red));
  }
  SUBCASE("the first die is the red one") {
    CHECK(game.play(red, PlayAlchemist{{6, 2}}, {EventFace::trade})[blue].cards.total() == 0);
  }
  SUBCASE("a 7") {
    CHECK(game.play(red, PlayAlchemist{{3, 4}}, {EventFace::barbarians}).can<MoveRobber>(red));
    CHECK(game.expansion_view().barbarians.step == 1);
  }
  SUBCASE("only real dice") {
    CHECK_FALSE(game.offers(red, PlayAlchemist{{0, 7}}));
    CHECK_FALSE(game.offers(red, PlayAlchemist{{3}}));
  }
}

TEST_CASE("K46 the Alchemist takes no pair from a deck of dice") {
  Province game{{.options = {{options::dice, options::dice_deck}}}};
  game.cards(red, {Card::alchemist}).play(red, PlayAlchemist{{1, 2}}, {EventFace::trade});
  CHECK(game.state.dice_dealt == 0);
  CHECK(game.skip_to(blue).roll(1, 2).state.dice_dealt != 0);
}

TEST_CASE("K47 a Crane buys one level for a commodity less") {
  Province game = after_roll();
  CHECK_FALSE(game.cards(red, {Card::crane, Card::crane}).can<PlayCrane>(red));
  CHECK(game.city(red, a4).play(red, PlayCrane{trade}).level(red, trade) == 1);
  CHECK_FALSE(game.offers(red, PlayCrane{trade}));

  game.level(red, trade, 3).hand(red, {.cloth = 3}).play(red, PlayCrane{trade, game.corner(a4)});
  CHECK(game.has_metropolis(red, a4, trade));
  CHECK(game.hand(red).empty());
}

TEST_CASE("K48 the Engineer builds a wall for nothing") {
  Province game = after_roll();
  game.cards(red, {Card::engineer}).city(red, a2).city(red, a4).wall(red, a2).settlement(red, a6);
  CHECK(game.sites<PlayEngineer>(red) == game.corners({a4}));

  SUBCASE("on a city without one") {
    CHECK(game.play_at<PlayEngineer>(red, a4).holdings(red).walls.size() == 2);
  }
  SUBCASE("not a fourth") {
    game.city(red, d2).wall(red, d2).city(red, d4).wall(red, d4);
    CHECK_FALSE(game.can<PlayEngineer>(red));
  }
}

TEST_CASE("K49 the Inventor swaps two different numbers, but no 2, 6, 8 or 12") {
  Province game = after_roll();
  game.tile("-1,0", Terrain::hills, 2)
      .tile("0,1", Terrain::hills, 6)
      .tile("1,1", Terrain::hills, 8);
  game.tile("0,0", Terrain::forest, 3).tile("0,2", Terrain::hills, 3);
  CHECK_FALSE(game.cards(red, {Card::inventor}).can<PlayInventor>(red));
  CHECK(game.tile("1,0", Terrain::fields, 9).listed<PlayInventor>(red).size() == 2);

  game.landed().robber("0,0").play(red, PlayInventor{game.hexes({"0,0", "1,0"})});
  CHECK(game.state.board[game.hex("0,0")].number == 9);
  CHECK(game.state.board[game.hex("0,0")].terrain == Terrain::forest);
  CHECK(game.state.board.robber == game.hex("0,0"));
  CHECK(game.settlement(blue, b6).skip_to(blue).roll(1, 2).hand(blue) == Goods{.grain = 1});
}

void check_harvest(Card card, const Move& move, Terrain terrain, Good good) {
  Province game = after_roll();
  game.tile("0,0", terrain, 5).tile("1,-1", terrain, 9).tile("0,2", terrain, 4);
  game.settlement(blue, d6).settlement(red, m2).cards(red, {card});
  CHECK_FALSE(game.offers(red, move));

  game.city(red, a4).settlement(red, b4).landed().robber("1,-1");
  CHECK(Province{game}.play(red, move).hand(red) == Goods::of(good, 4));
  CHECK(Province{game}.drain(good, 3).play(red, move).hand(red) == Goods::of(good, 3));
  CHECK_FALSE(game.drain(good, 0).offers(red, move));
}

TEST_CASE("K50 Irrigation gives two grain for each fields hex with an own building") {
  check_harvest(Card::irrigation, PlayIrrigation{}, Terrain::fields, Good::grain);
}

TEST_CASE("K51 Medicine upgrades a settlement for a grain and two ore") {
  Province game = after_roll();
  game.settlement(red, a4).cards(red, {Card::medicine, Card::medicine});
  CHECK_FALSE(game.hand(red, {.grain = 1, .ore = 1}).can<PlayMedicine>(red));
  CHECK_FALSE(game.hand(red, {.ore = 2}).can<PlayMedicine>(red));
  game.hand(red, {.grain = 1, .ore = 2}).play_at<PlayMedicine>(red, a4);
  CHECK(game.hand(red).empty());
  CHECK(game[red].cities == game.corners({a4}));

  game.city(red, d2).city(red, d4).city(red, d6).settlement(red, a6);
  CHECK_FALSE(game.hand(red, plenty).can<PlayMedicine>(red));
}

TEST_CASE("K52 Mining gives two ore for each mountains hex with an own building") {
  check_harvest(Card::mining, PlayMining{}, Terrain::mountains, Good::ore);
}

TEST_CASE("K53 the Printer is worth a point") {
  Province game;
  game.level(red, science, 1).roll(1, 2, EventFace::science, {Card::printer});
  CHECK(game.points(red) == 1);
}

TEST_CASE("K54 Road Building places two roads for nothing") {
  Province game = after_roll();
  game.settlement(red, a4).cards(red, {Card::road_building}).play(red, PlayRoadBuilding{});
  CHECK(game.play(red, game.road(a4, a5)).play(red, game.road(a5, a6)).is_free(red));
  CHECK(game[red].roads == game.path({a4, a5, a6}));
  CHECK(game[red].cards.total() + game[red].played.total() == 0);
}

TEST_CASE("K55 the Smith promotes one knight or two, under all of K21") {
  Province game = after_roll();
  game.roads(red, {a1, a2, a3}).knight(red, a1, basic, active).cards(red, {Card::smith});
  const auto smith = [&](Name first, Name second) {
    return PlaySmith{{game.corner(first), game.corner(second)}};
  };

  SUBCASE("two, in either order") {
    CHECK(game.knight(red, a2).offers(red, PlaySmith{{game.corner(a2)}}));
    CHECK(game.offers(red, smith(a2, a1)));
    CHECK(game.play(red, smith(a1, a2)).knight_on(red, a1) == "2 ready");
    CHECK(game.knight_on(red, a2) == "2 idle");
    CHECK_FALSE(game.level(red, politics, 3).hand(red, plenty).can<PromoteKnight>(red));
  }
  SUBCASE("not the same one twice") {
    CHECK(game.level(red, politics, 3).listed<PlaySmith>(red).size() == 1);
  }
  SUBCASE("not one that was promoted in this turn") {
    game.level(red, politics, 3).hand(red, plenty).play_at<PromoteKnight>(red, a1);
    CHECK_FALSE(game.can<PlaySmith>(red));
  }
  SUBCASE("not two onto the last piece") {
    CHECK(game.knight(red, a2).knight(red, a3, strong).listed<PlaySmith>(red).size() == 2);
  }
  SUBCASE("the first may free a piece for the second") {
    CHECK_FALSE(game.knight(red, a2, strong).knight(red, a3, strong).can<PlaySmith>(red));
    CHECK_FALSE(game.level(red, politics, 3).offers(red, smith(a1, a2)));
    CHECK(game.play(red, smith(a2, a1)).holdings(red).knight_supply == List<Count, 3>{2, 0, 1});
  }
}

}  // namespace
}  // namespace hexhold::test::province
