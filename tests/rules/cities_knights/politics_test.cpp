#include "tests/rules/cities_knights/province.hpp"

namespace hexhold::test::province {
namespace {

TEST_CASE("K62 the Bishop moves the robber, and takes a card from each opponent there") {
  Province game;
  game.landed().skip_to(blue).roll().cards(blue, {Card::bishop});
  game.settlement(red, a4).city(white, b3).city(white, b5);
  game.hand(red, {.ore = 2}).hand(white, {.coin = 3}).hand(orange, {.wool = 1});
  CHECK(game.choices<Hexes>(blue, &PlayBishop::hex) == game.state.board.land() - game.hex("2,0"));

  SUBCASE("in turn order") {
    game.play(blue, PlayBishop{game.hex("0,0")}, {Good::coin, Good::ore});
    CHECK(game.hand(blue) == Goods{.ore = 1, .coin = 1});
  }
  SUBCASE("but for those with no card") {
    game.hand(white, {}).play(blue, PlayBishop{game.hex("0,0")}, {Good::ore});
  }
  CHECK(game.state.board.robber == game.hex("0,0"));
  CHECK(game.is_free(blue));
}

TEST_CASE("K62 a friendly robber keeps the Bishop and a chase off a player with two points") {
  Province game = after_roll({.options = {{options::friendly_robber, 1}}});
  game.landed().settlement(blue, a4).settlement(blue, d2).cards(red, {Card::bishop});
  game.roads(red, {a7, a8}).knight(red, a7, basic, active);
  CHECK_FALSE(game.offers(red, PlayBishop{game.hex("0,0")}));
  CHECK(Province{game}.defender_points(blue, 1).offers(red, PlayBishop{game.hex("0,0")}));
  CHECK_FALSE(game.play_at<Chase>(red, a7).offers(red, MoveRobber{game.hex("0,0")}));
}

TEST_CASE("K63 the Constitution is worth a point") {
  Province game;
  game.level(red, politics, 1).roll(1, 2, EventFace::politics, {Card::constitution});
  CHECK(game.points(red) == 1);
}

TEST_CASE("K64 a Deserter takes an opponent's knight, and places an own one like it") {
  Province game = after_roll();
  game.roads(blue, {b3, b4}).knight(blue, b3, mighty, active).knight(blue, b4, strong);
  game.roads(red, {a1, a2, a3, b3}).cards(red, {Card::deserter});
  CHECK(game.choices<Seats>(red, &PlayDeserter::victim) == Seats{blue});
  const auto desert = [&](Name at) -> Province& {
    CHECK(game.play(red, PlayDeserter{blue}).sites<DesertKnight>(blue) == game.corners({b3, b4}));
    CHECK(game.play_at<DesertKnight>(blue, at).holdings(blue).knights.size() == 1);
    return game;
  };

  SUBCASE("mighty with no fortress, and ready") {
    CHECK(desert(b3).sites<PlaceKnight>(red) == game.corners({a1, a2, a3, b3}));
    CHECK(game.play_at<PlaceKnight>(red, b3).knight_on(red, b3) == "3 ready");
  }
  SUBCASE("inactive") {
    CHECK(desert(b4).play_at<PlaceKnight>(red, a1).knight_on(red, a1) == "2 idle");
  }
  SUBCASE("or none") { CHECK(desert(b4).play(red, PlaceKnight{}).holdings(red).knights.empty()); }
  SUBCASE("a basic one, for lack of the piece") {
    game.guard(red, mighty).guard(red, mighty);
    CHECK(desert(b3).play_at<PlaceKnight>(red, a1).knight_on(red, a1) == "1 ready");
  }
  SUBCASE("none, for lack of a basic one too") {
    game.guard(red, mighty).guard(red, mighty).knight(red, a1).knight(red, a2);
    CHECK(desert(b3).holdings(red).knights.size() == 4);
  }
  SUBCASE("none, for lack of a corner") {
    game.settlement(red, a1).knight(red, a2).knight(red, a3);
    CHECK(desert(b4).holdings(red).knights.size() == 2);
  }
  CHECK(game.is_free(red));
}

TEST_CASE("K65 the Diplomat removes an open road, and an own one may be built again") {
  Province game = after_roll();
  game.settlement(red, a1).roads(red, {a1, a2, a3}).settlement(blue, b4).roads(blue, {b4, b5});
  game.cards(red, {Card::diplomat});
  const Edge own = game.edge(a2, a3);
  const Edge theirs = game.edge(b4, b5);

  SUBCASE("an opponent's last") {
    CHECK_FALSE(game.offers(red, PlayDiplomat{theirs, game.edge(a3, a4)}));
    CHECK(game.play(red, PlayDiplomat{theirs})[blue].roads.empty());
  }
  SUBCASE("an own one, for good") {
    CHECK(game.play(red, PlayDiplomat{own})[red].roads == game.path({a1, a2}));
  }
  SUBCASE("an own one, to another edge that the rest reach") {
    CHECK_FALSE(game.offers(red, PlayDiplomat{own, own}));
    CHECK_FALSE(game.offers(red, PlayDiplomat{own, game.edge(a3, a4)}));
    CHECK(game.play(red, PlayDiplomat{own, game.edge(a2, n2)})[red].roads ==
          game.path({a1, a2, n2}));
  }
  SUBCASE("with all fifteen on the board") {
    game.roads(red, {c0, c1, c2, c3, c4, c5, c6, c7, c8}).roads(red, {n3, n4, n5, n6, n7, n8});
    CHECK(game.play(red, PlayDiplomat{own, game.edge(a2, n2)})[red].roads.size() == 15);
  }
  CHECK(game.is_free(red));
}

TEST_CASE("K66 Intrigue displaces any opponent's knight on an own road") {
  Province game = after_roll();
  game.roads(red, {a1, a2, a3}).knight(red, a1).cards(red, {Card::intrigue});
  game.roads(blue, {a3, b3}).knight(blue, a3, mighty, active).guard(blue, basic);
  CHECK(game.sites<PlayIntrigue>(red) == game.corners({a3}));

  SUBCASE("it can't stay, even by way of a ring") {
    game.roads(blue, {b3, b4, b5, a5, a4, a3}).play_at<PlayIntrigue>(red, a3);
    CHECK(game.sites<RetreatKnight>(blue) == game.corners({b3, b4, b5, a5, a4}));
    CHECK(game.play_at<RetreatKnight>(blue, b4).holdings(blue).defence == 4);
  }
  SUBCASE("with nowhere to go it is lost") {
    CHECK(game.settlement(blue, b3).play_at<PlayIntrigue>(red, a3).holdings(blue).defence == 1);
  }
  CHECK(game.hand(red, plenty).offers(red, game.at<BuildKnight>(a3)));
}

TEST_CASE("K67 the Saboteur makes those with as many points or more discard half") {
  Province game = after_roll();
  game.settlement(red, a2).settlement(blue, a4).city(orange, a6).wall(orange, a6);
  game.hand(red, {.brick = 8}).hand(white, {.wool = 8}).hand(blue, {.ore = 1});
  CHECK_FALSE(game.cards(red, {Card::saboteur}).can<PlaySaboteur>(red));

  SUBCASE("together, rounding down") {
    game.hand(blue, {.ore = 2}).hand(orange, {.grain = 3, .coin = 2}).play(red, PlaySaboteur{});
    CHECK(game.waiting() == Seats{blue, orange});
    game.play(orange, Discard{{.coin = 2}}).play(blue, Discard{{.ore = 1}});
    CHECK(game.hand(orange) == Goods{.grain = 3});
  }
  SUBCASE("one card is safe") {
    CHECK(game.hand(orange, {.coin = 2}).play(red, PlaySaboteur{}).waiting() == Seats{orange});
    game.time_out(orange);
  }
  CHECK(game.is_free(red));
}

TEST_CASE("K68 the Spy may take a progress card, even a Spy, to be played at once") {
  Province game = after_roll();
  game.cards(red, {Card::spy}).cards(blue, {Card::spy, Card::crane});
  CHECK(game.choices<Seats>(red, &PlaySpy::victim) == Seats{blue});
  CHECK(game.play(red, PlaySpy{blue}).listed<TakeProgress>(red).size() == 3);

  SUBCASE("taken") {
    game.play(red, TakeProgress{Card::spy}).play(red, PlaySpy{blue});
    CHECK(game.play(red, TakeProgress{Card::crane})[red].cards[Card::crane] == 1);
    CHECK(game[blue].cards.total() == 0);
  }
  SUBCASE("a timer takes none") { CHECK(game.time_out(red)[blue].cards.total() == 2); }
}

TEST_CASE("K69 the Warlord activates all own knights, and makes none ready") {
  Province game = after_roll();
  game.roads(red, {a1, a2, a3})
      .knight(red, a1, basic, active)
      .roads(blue, {b3, b4})
      .knight(blue, b3);
  CHECK_FALSE(game.cards(red, {Card::warlord}).can<PlayWarlord>(red));
  game.knight(red, a2).knight(red, a3, strong).play(red, PlayWarlord{});
  CHECK(game.knight_on(red, a1) == "1 ready");
  CHECK(game.knight_on(red, a2) == "1 active");
  CHECK(game.knight_on(red, a3) == "2 active");
  CHECK(game.knight_on(blue, b3) == "1 idle");
}

TEST_CASE("K70 a Wedding brings two cards from each opponent with more points") {
  Province game = after_roll({.seats = 5});
  game.settlement(red, a2).city(blue, a4).city(orange, a6).city(white, b4).settlement(green, b6);
  CHECK_FALSE(game.hand(green, {.brick = 3}).cards(red, {Card::wedding}).can<PlayWedding>(red));

  game.hand(blue, {.ore = 2, .coin = 1}).hand(orange, {.wool = 3}).hand(white, {.paper = 1});
  CHECK(game.play(red, PlayWedding{}).waiting() == Seats{blue, orange});
  CHECK(game.listed<GiveCards>(blue).size() == 2);
  game.play(orange, GiveCards{{.wool = 2}}).play(blue, GiveCards{{.ore = 1, .coin = 1}});
  CHECK(game.hand(red) == Goods{.wool = 2, .ore = 1, .paper = 1, .coin = 1});
  CHECK(game.is_free(red));
}

TEST_CASE("K72 a road is open if its owner has nothing at one of its ends") {
  Province game = after_roll();
  game.cards(red, {Card::diplomat});
  const auto open = [&] { return game.choices<Edges>(red, &PlayDiplomat::edge); };

  SUBCASE("a line") {
    game.settlement(blue, a1).roads(blue, {a1, a2, a3, a4, a5});
    CHECK(open() == game.path({a4, a5}));
    SUBCASE("an opponent's pieces change nothing") {
      game.settlement(white, a5).roads(white, {a3, b3}).knight(white, a3).settlement(white, b3);
      CHECK(open() == game.path({a4, a5}));
    }
    SUBCASE("a building closes it") {
      game.settlement(blue, a5);
      CHECK(open().empty());
    }
    SUBCASE("so does a knight, but not a branch") {
      game.knight(blue, a5).roads(blue, {a3, b3});
      CHECK(open() == game.path({a3, b3}));
    }
  }
  SUBCASE("a ring") {
    game.roads(blue, {a3, a4, a5, b5, b4, b3, a3});
    SUBCASE("with nothing on it") { CHECK(open() == game[blue].roads); }
    SUBCASE("with one knight") {
      game.knight(blue, a4);
      CHECK(open() == game.path({a3, a4, a5}));
    }
    SUBCASE("with a knight and a building") {
      game.knight(blue, a4).settlement(blue, b4);
      CHECK(open().empty());
    }
  }
}

}  // namespace
}  // namespace hexhold::test::province
