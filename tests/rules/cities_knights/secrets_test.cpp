#include "tests/rules/cities_knights/province.hpp"

namespace hexhold::test::province {
namespace {

// Most of these play two games that differ in one secret, and compare all that each viewer is sent.

/// Red has rolled. Blue is ahead, with a settlement on 0,0. The bank, which is public, is the same
/// whichever `secret` is, because white holds what blue does not.
Province with_blue_holding(const Goods& secret) {
  Province game = after_roll();
  game.landed().settlement(blue, a4).hand(blue, secret);
  game.hand(white, Goods{.wool = 4, .ore = 4, .paper = 4, .coin = 4} - secret);
  return game;
}

TEST_CASE("K5 others can't see how much of a hand is commodities") {
  CHECK(who_can_tell(with_blue_holding({.ore = 2}), with_blue_holding({.coin = 2})) ==
        Seats{blue, white});
}

TEST_CASE("K44 only its holder sees which card is drawn or discarded") {
  Province one;
  one.level(blue, politics, 1).cards(blue, {Card::crane, Card::smith, Card::merchant, Card::spy});
  Province other = one;
  one.roll(1, 2, EventFace::politics, {Card::bishop});

  SUBCASE("drawn") {
    other.roll(1, 2, EventFace::politics, {Card::wedding});
    CHECK(who_can_tell(one, other) == Seats{blue});
    CHECK(one.seen<ProgressDrawn>(blue).at(0).card == Card::bishop);
    const HoldingsView seen = one.holdings(blue);
    CHECK(seen.tracks[index(science)].cards == 2);
    CHECK(seen.tracks[index(trade)].cards == 1);
    CHECK(seen.tracks[index(politics)].cards == 2);
  }
  SUBCASE("discarded") {
    other = one;
    one.play(blue, DiscardProgress{Card::crane});
    other.play(blue, DiscardProgress{Card::smith});
    CHECK(who_can_tell(one, other) == Seats{blue});
    CHECK(one.seen<ProgressDiscarded>().at(0).track == science);
  }
}

TEST_CASE("K44 a played card is public") {
  Province game = after_roll();
  game.cards(red, {Card::merchant_fleet}).play(red, PlayMerchantFleet{Good::ore});
  CHECK(game.seen<CardPlayed>().at(0).card == Card::merchant_fleet);
}

TEST_CASE("K44 a Commercial Harbour's swap is seen by the two") {
  Province one = with_blue_holding({.paper = 1, .coin = 1});
  one.hand(red, {.brick = 1, .grain = 1}).cards(red, {Card::commercial_harbor});
  Province other = one.play(red, PlayCommercialHarbor{});
  one.play(red, OfferHarbor{blue, Good::brick});
  other.play(red, OfferHarbor{blue, Good::grain});
  CHECK(who_can_tell(one, other) == Seats{red});
  one.play(blue, AnswerHarbor{Good::paper});
  other.play(blue, AnswerHarbor{Good::coin});
  CHECK(who_can_tell(one, other) == Seats{red, blue});
  CHECK(one.seen<HarborAnswered>().at(0).swapped);
}

TEST_CASE("K44 a Master Merchant's look and pick are seen by the two") {
  Province one = with_blue_holding({.ore = 3});
  Province other = with_blue_holding({.coin = 3});
  for (Province* game : {&one, &other})
    game->cards(red, {Card::master_merchant}).play(red, PlayMasterMerchant{blue});
  CHECK(who_can_tell(one, other) == Seats{red, blue, white});
  CHECK(one.view(red).hands[index(red)]->shown->resources == Goods{.ore = 3});
  CHECK_FALSE(one.seen<HandShown>(white).at(0).cards);

  one.play(red, TakeCards{{.ore = 2}});
  other.play(red, TakeCards{{.coin = 2}});
  CHECK(who_can_tell(one, other) == Seats{red, blue, white});
  CHECK_FALSE(one.view(red).hands[index(red)]->shown);
  CHECK_FALSE(one.seen<CardsPassed>(white).at(0).cards);
  CHECK(one.seen<CardsPassed>().at(0).count == 2);
}

TEST_CASE("K44 what a Bishop or a Wedding brings is seen by the two") {
  Province one = with_blue_holding({.ore = 2, .coin = 2});
  Province other = one.cards(red, {Card::bishop, Card::wedding});

  SUBCASE("Bishop") {
    one.play(red, PlayBishop{one.hex("0,0")}, {Good::ore});
    other.play(red, PlayBishop{one.hex("0,0")}, {Good::coin});
  }
  SUBCASE("Wedding") {
    one.play(red, PlayWedding{}).play(blue, GiveCards{{.ore = 2}});
    other.play(red, PlayWedding{}).play(blue, GiveCards{{.coin = 2}});
  }
  CHECK(who_can_tell(one, other) == Seats{red, blue});
}

TEST_CASE("K44 a Spy's look and pick are seen by the two, and its deck by all") {
  Province one = after_roll();
  Province other = one.cards(red, {Card::spy});
  one.cards(blue, {Card::crane}).play(red, PlaySpy{blue});
  other.cards(blue, {Card::smith}).play(red, PlaySpy{blue});
  CHECK(who_can_tell(one, other) == Seats{red, blue});
  CHECK(one.view(red).hands[index(red)]->shown->cards.value()[Card::crane] == 1);
  CHECK_FALSE(one.view(red).hands[index(red)]->shown->resources);

  one.play(red, TakeProgress{Card::crane});
  other.play(red, TakeProgress{Card::smith});
  CHECK(who_can_tell(one, other) == Seats{red, blue});
  CHECK(one.seen<ProgressStolen>().at(0).track == science);
}

TEST_CASE("K44 the cards of a player who resigns stay hidden") {
  Province one = after_roll();
  Province other = one;
  one.cards(blue, {Card::crane}).play(blue, Resign{});
  other.cards(blue, {Card::smith}).play(blue, Resign{});
  CHECK((who_can_tell(one, other) - blue).empty());
}

TEST_CASE("K45 a player is asked even if hidden cards leave one answer") {
  Province one = with_blue_holding({.ore = 3});
  Province other = with_blue_holding({.wool = 1, .paper = 1, .coin = 1});
  for (Province* game : {&one, &other})
    game->hand(red, {.brick = 1}).cards(red, {Card::commercial_harbor, Card::wedding});
  const auto both_play = [&](const Move& move) {
    one.play(red, move);
    other.play(red, move);
    CHECK(who_can_tell(one, other) == Seats{blue, white});
  };

  SUBCASE("a Commercial Harbour") {
    both_play(PlayCommercialHarbor{});
    both_play(OfferHarbor{blue, Good::brick});
  }
  SUBCASE("a Wedding") { both_play(PlayWedding{}); }
  CHECK(one.waiting() == Seats{blue});
  CHECK(legal_moves(one.state, blue).size() == 1);
}

TEST_CASE("K45 nobody can tell that an Alchemist is held") {
  Province one;
  Province other;
  one.cards(red, {Card::alchemist});
  other.cards(red, {Card::crane});
  CHECK(who_can_tell(one, other) == Seats{red});
  CHECK(other.can<Roll>(red));
}

TEST_CASE("K45 a choice that all can see to be forced is made unasked") {
  Province game = after_roll();
  game.city(blue, b4).roads(blue, {b4, b3, a3}).knight(blue, a3).hand(blue, {.ore = 1, .coin = 1});
  game.cards(red, {Card::intrigue, Card::deserter, Card::master_merchant, Card::wedding});

  SUBCASE("one city") { CHECK(game.skip_to(red).attack().points(blue) == 1); }
  SUBCASE("one corner") {
    game.roads(red, {a2, a3}).play_at<PlayIntrigue>(red, a3);
    CHECK(game.knight_on(blue, b3) == "1 idle");
  }
  SUBCASE("one knight") { CHECK(game.play(red, PlayDeserter{blue}).knight_on(blue, a3).empty()); }
  SUBCASE("two cards to take") {
    CHECK(game.play(red, PlayMasterMerchant{blue}).hand(blue).empty());
  }
  SUBCASE("two cards to give") { CHECK(game.play(red, PlayWedding{}).hand(blue).empty()); }
  CHECK(game.is_free(red));
}

}  // namespace
}  // namespace hexhold::test::province
