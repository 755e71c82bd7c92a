#include "tests/rules/cities_knights/province.hpp"

namespace hexhold::test::province {
namespace {

TEST_CASE("K19 a knight is built for wool and ore, on any empty corner of an own road") {
  Province game = after_roll();
  game.settlement(red, a1).roads(red, {a1, a2, a3, a4, a5, a6}).settlement(blue, a6);
  game.roads(blue, {b5, a5}).knight(blue, a5).hand(red, {.wool = 3, .ore = 3});
  CHECK(game.sites<BuildKnight>(red) == game.corners({a2, a3, a4}));
  CHECK_FALSE(Province{game}.hand(red, {.wool = 1}).can<BuildKnight>(red));

  CHECK(game.play_at<BuildKnight>(red, a2).knight_on(red, a2) == "1 idle");
  CHECK(game.hand(red) == Goods{.wool = 2, .ore = 2});
  CHECK(game.sites<BuildKnight>(red) == game.corners({a3, a4}));
  CHECK_FALSE(game.play_at<BuildKnight>(red, a4).can<BuildKnight>(red));
  CHECK(game.hand(red, plenty).offers(red, game.at<BuildSettlement>(a3)));
}

TEST_CASE("K20 one grain activates any knight, even a new one") {
  Province game = after_roll();
  game.roads(red, {a1, a2}).knight(red, a1, mighty).hand(red, {.wool = 1, .ore = 1});
  CHECK_FALSE(game.play_at<BuildKnight>(red, a2).can<ActivateKnight>(red));
  game.hand(red, {.grain = 3}).play_at<ActivateKnight>(red, a1).play_at<ActivateKnight>(red, a2);
  CHECK(game.hand(red) == Goods{.grain = 1});
  CHECK(game.holdings(red).defence == 4);
  CHECK_FALSE(game.can<ActivateKnight>(red));
}

TEST_CASE("K21 a promotion swaps a knight for the next piece, once a turn") {
  Province game = after_roll();
  game.roads(red, {a1, a2, a3, a4}).level(red, politics, 3).hand(red, plenty);

  SUBCASE("a new knight") {
    game.play_at<BuildKnight>(red, a1).play_at<PromoteKnight>(red, a1);
    CHECK(game.knight_on(red, a1) == "2 idle");
    CHECK(game.hand(red) == plenty - Goods{.wool = 2, .ore = 2});
    CHECK(game.holdings(red).knight_supply == List<Count, 3>{2, 1, 2});
    CHECK_FALSE(game.can<PromoteKnight>(red));
    game.skip_to(red).roll().play_at<PromoteKnight>(red, a1).skip_to(red).roll();
    CHECK(game.knight_on(red, a1) == "3 idle");
    CHECK_FALSE(game.can<PromoteKnight>(red));
  }
  SUBCASE("it stays as active and as ready as it was") {
    game.knight(red, a1, basic, active).knight(red, a2).play_at<ActivateKnight>(red, a2);
    game.play_at<PromoteKnight>(red, a1).play_at<PromoteKnight>(red, a2);
    CHECK(game.knight_on(red, a1) == "2 ready");
    CHECK(game.knight_on(red, a2) == "2 active");
  }
  SUBCASE("moving it allows no second one") {
    game.knight(red, a1, basic, active).play_at<PromoteKnight>(red, a1);
    CHECK_FALSE(game.play(red, game.march(a1, a3)).can<PromoteKnight>(red));
  }
  SUBCASE("it needs the piece") {
    game.knight(red, a1).knight(red, a2, strong).knight(red, a3, strong);
    CHECK(game.sites<PromoteKnight>(red) == game.corners({a2, a3}));
  }
}

TEST_CASE("K22 a knight that was active before this turn acts once, after the roll") {
  Province game;
  game.roads(red, {a1, a2, a3, a4}).knight(red, a1, basic, active).knight(red, a2, basic, active);
  game.knight(red, a3, strong).hand(red, {.grain = 2}).guard(blue, basic);
  CHECK_FALSE(game.can<MoveKnight>(red));
  CHECK_FALSE(game.roll().can<MoveKnight>(blue));
  game.play_at<ActivateKnight>(red, a3);
  CHECK(game.choices<Corners>(red, &MoveKnight::from) == game.corners({a1, a2}));

  CHECK(game.play(red, game.march(a1, a4)).knight_on(red, a4) == "1 idle");
  game.play_at<ActivateKnight>(red, a4).play(red, game.march(a2, a1));
  CHECK_FALSE(game.can<MoveKnight>(red));
  CHECK(game.skip_to(red).roll().choices<Corners>(red, &MoveKnight::from) ==
        game.corners({a3, a4}));
}

TEST_CASE("K23 a knight moves over own roads, past own pieces but no opponent's") {
  Province game = after_roll();
  game.roads(red, {a0, a1, a2, a3, a4, a5, a6}).knight(red, a0, basic, active);
  game.settlement(red, a1).knight(red, a2).roads(blue, {a3, b3});
  CHECK(game.marches(red) == game.corners({a3, a4, a5, a6}));

  SUBCASE("a building") { CHECK(game.settlement(blue, a4).marches(red) == game.corners({a3})); }
  SUBCASE("a knight") { CHECK(game.knight(blue, a3).marches(red).empty()); }
  SUBCASE("a new road") {
    game.hand(red, plenty).play(red, game.road(a6, a7)).play(red, game.march(a0, a7));
    CHECK(game.knight_on(red, a0).empty());
    CHECK(game.knight_on(red, a7) == "1 idle");
  }
}

/// Red's ready strong knight at a1 has a road to a4, which blue's road from b3 meets at a3.
Province at_the_crossing() {
  Province game = after_roll();
  game.roads(red, {a1, a2, a3, a4}).knight(red, a1, strong, active).roads(blue, {a3, b3});
  return game;
}

TEST_CASE("K24 a knight displaces only an opponent's weaker one") {
  Province game = at_the_crossing();

  SUBCASE("weaker, and active") {
    CHECK(game.knight(blue, a3, basic, active).marches(red) == game.corners({a2, a3}));
    CHECK(game.play(red, game.march(a1, a3)).knight_on(red, a3) == "2 idle");
    CHECK(game.knight_on(blue, a3).empty());
  }
  SUBCASE("equal") { CHECK(game.knight(blue, a3, strong).marches(red) == game.corners({a2})); }
  SUBCASE("stronger") { CHECK(game.knight(blue, a3, mighty).marches(red) == game.corners({a2})); }
  SUBCASE("own") { CHECK(game.knight(red, a3).marches(red) == game.corners({a2, a4})); }
}

TEST_CASE("K25 a displaced knight retreats over its own roads, or returns to the supply") {
  Province game = at_the_crossing();

  SUBCASE("its owner picks, and it stays active") {
    game.knight(blue, a3, basic, active).roads(blue, {b3, b4, b5, b6}).roads(blue, {b3, b2});
    game.settlement(blue, b3).roads(orange, {a5, b5}).knight(orange, b5);
    CHECK(game.play(red, game.march(a1, a3)).waiting() == Seats{blue});
    CHECK(legal_moves(game.state, red).empty());
    CHECK(game.sites<RetreatKnight>(blue) == game.corners({b2, b4}));
    CHECK(game.play_at<RetreatKnight>(blue, b4).is_free(red));
    CHECK(game.skip_to(blue).knight_on(blue, b4) == "1 ready");
  }
  SUBCASE("to where the attacker stood") {
    game.knight(blue, a3).settlement(blue, b3).roads(blue, {b3, b2, b1, a1});
    game.play(red, game.march(a1, a3)).play_at<RetreatKnight>(blue, a1);
    CHECK(game.knight_on(blue, a1) == "1 idle");
  }
  SUBCASE("nowhere to go") {
    game.knight(blue, a3).settlement(blue, b3).play(red, game.march(a1, a3));
    CHECK(game.is_free(red));
    CHECK(game.holdings(blue).knight_supply == List<Count, 3>{2, 2, 2});
  }
}

TEST_CASE("K26 a ready knight beside the robber chases it, and nobody discards") {
  Province game = after_roll();
  game.landed().tile("-2,0", Terrain::desert).settlement(blue, b4).hand(blue, {.ore = 9});
  game.roads(red, {a6, a7, b7}).knight(red, a6, strong, active).knight(red, a7, basic, active);
  CHECK(game.knight(red, b7).sites<Chase>(red) == game.corners({a7}));

  CHECK(game.play_at<Chase>(red, a7).waiting() == Seats{red});
  CHECK(game.offers(red, MoveRobber{game.hex("-2,0")}));
  CHECK_FALSE(game.offers(red, MoveRobber{game.hex("2,0")}));
  CHECK_FALSE(game.offers(red, EndTurn{}));
  game.play(red, MoveRobber{game.hex("0,0"), blue}, {Good::ore});
  CHECK(game.hand(red) == Goods{.ore = 1});
  CHECK(game.knight_on(red, a7) == "1 idle");
  CHECK(game.is_free(red));
}

TEST_CASE("K27 any knight keeps a settlement off, and an opponent's stops and cuts roads") {
  Province game = after_roll();
  game.roads(red, {a0, a1, a2, a3}).roads(blue, {a3, b3}).hand(red, plenty);
  CHECK(game.offers(red, game.at<BuildSettlement>(a3)));

  SUBCASE("own") { CHECK(game.knight(red, a3).play(red, game.road(a3, a4))[red].road_length == 4); }
  SUBCASE("an opponent's") {
    CHECK_FALSE(game.knight(blue, a3).offers(red, game.road(a3, a4)));
    CHECK(game.roads(red, {a3, a4, a5})[red].road_length == 3);
  }
  CHECK_FALSE(game.offers(red, game.at<BuildSettlement>(a3)));
}

TEST_CASE("K28 Longest Road is judged when a knight comes or goes") {
  Province game = after_roll();
  game.roads(blue, {a0, a1, a2, a3, a4, a5}).roads(red, {a3, b3}).hand(red, plenty);
  CHECK_FALSE(game.play_at<BuildKnight>(red, a3).state.longest_road);
  game.play_at<ActivateKnight>(red, a3).skip_to(red).roll().play(red, game.march(a3, b3));
  CHECK(game.state.longest_road == blue);
}

TEST_CASE("K28 a displacement that cuts a trail moves Longest Road") {
  Province game = after_roll();
  game.roads(blue, {a0, a1, a2, a3, a4, a5}).knight(blue, a3);
  game.roads(white, {c0, c1, c2, c3, c4, c5}).roads(red, {a3, b3}).knight(red, b3, strong, active);
  CHECK(game.state.longest_road == blue);
  game.play(red, game.march(b3, a3)).play_at<RetreatKnight>(blue, a0);
  CHECK(game.state.longest_road == white);
}

/// White holds Longest Road with five. Orange's six are cut by a knight at a3, if there is one.
Province with_a_cut_trail(Seat cutter) {
  Province game = after_roll();
  game.roads(white, {c0, c1, c2, c3, c4, c5}).roads(cutter, {a3, b3, b4});
  game.knight(cutter, a3, strong, active).roads(orange, {a0, a1, a2, a3, a4, a5, a6});
  return game;
}

TEST_CASE("K28 a displacement is judged after the retreat") {
  Province game = with_a_cut_trail(red);
  game.roads(blue, {b4, b5, a5}).knight(blue, b4).play(red, game.march(a3, b4));
  CHECK(game.state.longest_road == white);
  CHECK(Province{game}.play_at<RetreatKnight>(blue, a5).state.longest_road == white);
  CHECK(game.play_at<RetreatKnight>(blue, b5).state.longest_road == orange);
}

TEST_CASE("K28 a Deserter is judged after the new knight is placed") {
  Province game = with_a_cut_trail(blue);
  game.roads(red, {b5, a5}).cards(red, {Card::deserter}).play(red, PlayDeserter{blue});
  CHECK(game.state.longest_road == white);
  CHECK(Province{game}.play_at<PlaceKnight>(red, a5).state.longest_road == white);
  CHECK(game.play(red, PlaceKnight{}).state.longest_road == orange);
}

TEST_CASE("K28 a Diplomat is judged after the road is built again") {
  Province game = after_roll();
  game.roads(red, {a0, a1, a2, a3, a4, a5}).roads(white, {c0, c1, c2, c3, c4, c5});
  game.cards(red, {Card::diplomat});
  CHECK(Province{game}.play(red, PlayDiplomat{game.edge(a0, a1)}).state.longest_road == white);
  CHECK(game.play(red, PlayDiplomat{game.edge(a0, a1), game.edge(a5, a6)}).state.longest_road ==
        red);
}

}  // namespace
}  // namespace hexhold::test::province
