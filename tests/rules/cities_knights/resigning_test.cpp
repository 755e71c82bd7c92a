#include "tests/rules/cities_knights/province.hpp"

namespace hexhold::test::province {
namespace {

TEST_CASE("K78 a resigned player's cards go back, in the order of the tables") {
  Province game = after_roll();
  game.hand(blue, {.paper = 2}).cards(blue, {Card::smith, Card::road_building, Card::crane});
  game.deck({});
  CHECK(game.play(blue, Resign{}).state.bank.paper == 12);
  CHECK(game.deck_size(science) == 3);
  game.level(red, science, 1).level(blue, science, 1);
  for (const Card card : {Card::crane, Card::road_building, Card::smith})
    CHECK(game.skip_to(red).roll(1, 2, EventFace::science, {card})[red].cards[card] == 1);
}

TEST_CASE("K78 an attack ignores a resigned player's cities and knights") {
  Province game;
  game.city(red, a2).city(blue, a4).city(blue, a6).guard(blue, mighty).play(blue, Resign{});
  CHECK(game.knight_on(blue, n7) == "3 idle");
  const BarbariansAttacked fight = game.attack().seen<BarbariansAttacked>().at(0);
  CHECK(fight.strength == 1);
  CHECK_FALSE(fight.catan_wins);
  CHECK(game.state.cities() == game.corners({a4, a6}));
}

TEST_CASE("K78 a resigned player's knights block, never desert, and are removed if displaced") {
  Province game = after_roll();
  game.roads(red, {a1, a2, a3}).knight(red, a1, strong, active).hand(red, plenty);
  game.roads(blue, {a3, b3, b4}).knight(blue, a3).play(blue, Resign{});
  CHECK_FALSE(game.offers(red, game.road(a3, a4)));
  CHECK_FALSE(game.cards(red, {Card::deserter, Card::intrigue}).can<PlayDeserter>(red));

  SUBCASE("by a knight") { game.play(red, game.march(a1, a3)); }
  SUBCASE("by Intrigue") { game.play_at<PlayIntrigue>(red, a3); }
  CHECK(game.holdings(blue).knights.empty());
  CHECK(game.is_free(red));
}

TEST_CASE("K78 a resigned player's merchant and metropolis leave the board") {
  Province game = after_roll();
  game.metropolis(red, a4, trade, 5).cards(red, {Card::merchant}).city(blue, b4).city(orange, b6);
  game.play(red, PlayMerchant{game.hex("0,0")}).level(orange, trade, 4).play(red, Resign{});
  CHECK_FALSE(game.expansion_view().merchant);
  CHECK_FALSE(game.expansion_view().decks[index(trade)].metropolis);

  game.roll().level(blue, trade, 3).hand(blue, {.cloth = 4});
  CHECK(game.play(blue, Improve{trade, game.corner(b4)}).has_metropolis(blue, b4, trade));
  game.skip_to(orange).roll().hand(orange, {.cloth = 5});
  CHECK(game.play(orange, Improve{trade, game.corner(b6)}).has_metropolis(orange, b6, trade));
}

/// Red is about to roll, and could bring about any of the steps that wait.
Province with_everything_pending() {
  Province game;
  game.landed().city(blue, b4).city(blue, d2).city(orange, d4).city(orange, d6).settlement(red, m2);
  game.roads(red, {a1, a2, a3}).knight(red, a1, strong, active);
  game.roads(blue, {a3, b3, b2}).knight(blue, a3).roads(blue, {n7, n8}).knight(blue, n7);
  game.hand(red, {.brick = 2}).hand(blue, {.ore = 2, .coin = 2}).hand(orange, {.wool = 3});
  game.cards(blue, {Card::crane, Card::crane, Card::smith, Card::smith});
  return game;
}

TEST_CASE("K78 the game goes on, whoever resigns in the middle of a step") {
  Province game = with_everything_pending();
  const auto play_card = [&]<class T>(const T& move) {
    game.roll().cards(red, {T::card}).play(red, move);
  };

  SUBCASE("losing cities") { game.attack(); }
  SUBCASE("drawing for a tie") { game.guard(orange, strong).attack(); }
  SUBCASE("discarding a progress card") {
    game.level(blue, trade, 1).roll(1, 2, EventFace::trade, {Card::merchant});
  }
  SUBCASE("the aqueduct") { game.level(blue, science, 3).level(orange, science, 3).roll(); }
  SUBCASE("a retreat") { game.roll().play(red, game.march(a1, a3)); }
  SUBCASE("a chase") {
    game.robber("-1,0");
    game.roll().play_at<Chase>(red, a1);
  }
  SUBCASE("a Commercial Harbour") {
    play_card(PlayCommercialHarbor{});
    game.play(red, OfferHarbor{blue, Good::brick});
  }
  SUBCASE("a Master Merchant") { play_card(PlayMasterMerchant{blue}); }
  SUBCASE("deserting") { play_card(PlayDeserter{blue}); }
  SUBCASE("placing a Deserter's knight") {
    play_card(PlayDeserter{blue});
    game.play_at<DesertKnight>(blue, a3);
  }
  SUBCASE("Intrigue") { play_card(game.at<PlayIntrigue>(a3)); }
  SUBCASE("a Saboteur") { play_card(PlaySaboteur{}); }
  SUBCASE("a Spy") { play_card(PlaySpy{blue}); }
  SUBCASE("a Wedding") { play_card(PlayWedding{}); }
  REQUIRE_FALSE(game.is_free(red));

  for (const Seat leaver : game.state.seats()) {
    INFO("seat ", index(leaver), " resigns");
    Province left = game;
    left.play(leaver, Resign{});
    SeededRandom random{1};
    for (int moves = 0; !awaits_roll(left.state); ++moves) {
      REQUIRE(moves < 10);
      REQUIRE(left.waiting().any());
      REQUIRE_FALSE(left.waiting().has(leaver));
      const Seat next = left.waiting().front();
      Chance chance{random};
      REQUIRE_FALSE(apply(left.state, next, default_move(left.state, next).value(), chance));
      REQUIRE(left.state.game().broken_invariant(left.state).value_or("") == "");
    }
    CHECK(left.state.turn.seat == (leaver == blue ? orange : blue));
    CHECK(left.expansion_view().harbor_offers.empty());
    CHECK(left.holdings(leaver).defence == 0);
  }
}

TEST_CASE("K78 a displaced knight still retreats when its attacker resigns") {
  Province game = with_everything_pending();
  game.roll().play(red, game.march(a1, a3)).play(red, Resign{});
  CHECK(game.play_at<RetreatKnight>(blue, b2).holdings(blue).knights.size() == 2);
}

TEST_CASE("K78 a displaced knight is removed, for all to see, when its owner resigns") {
  Province game = with_everything_pending();
  game.roll().play(red, game.march(a1, a3)).play(blue, Resign{});
  CHECK(game.seen<KnightRemoved>().size() == 1);
  CHECK(game.holdings(blue).knights.size() == 1);
}

TEST_CASE("K78 an offered resource stays with its owner when the other resigns") {
  Province game = with_everything_pending();
  game.roll().cards(red, {Card::commercial_harbor}).play(red, PlayCommercialHarbor{});
  game.play(red, OfferHarbor{blue, Good::brick}).play(blue, Resign{});
  CHECK(game.hand(red) == Goods{.brick = 2});
  CHECK(game.choices<Seats>(red, &OfferHarbor::to) == Seats{orange});
}

TEST_CASE("K78 the roll still produces when the roller resigns during the event") {
  Province game = with_everything_pending();
  game.tile("0,0", Terrain::hills, 5).attack(2, 3).play(red, Resign{});
  CHECK(game.play_at<LoseCity>(blue, d2).time_out(orange).hand(blue).brick == 2);
}

TEST_CASE("K78 set-up goes on when a player resigns before placing their city") {
  Province game{{.seats = 3, .opening = true}};
  while (!game.can<BuildCity>(orange)) game.time_out(game.waiting().front());
  CHECK(game.play(orange, Resign{}).can<BuildCity>(blue));
}

}  // namespace
}  // namespace hexhold::test::province
