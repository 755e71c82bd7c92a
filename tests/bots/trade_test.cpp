#include "tests/bots/choice.hpp"

namespace hexhold::test {
namespace {

using namespace classic;

TEST_CASE("a normal bot answers offers") {
  Scene game{classic::game()};
  game.settlement(blue, "0,0,N").hand(blue, {.wool = 1, .grain = 2, .ore = 2});
  game.hand(red, {.lumber = 1, .ore = 1}).roll_nothing(red);

  SUBCASE("before anyone else moves") {
    game.play(red, OfferTrade{{.ore = 1}, {.wool = 1}});
    CHECK(bots::next_to_move(game.state, {red, blue}) == blue);
    game.play(blue, DeclineTrade{0});
    CHECK(bots::next_to_move(game.state, {red, blue}) == red);
    CHECK_FALSE(bots::next_to_move(game.state, {blue}));
  }
  SUBCASE("with yes to what completes a city") {
    game.play(red, OfferTrade{{.ore = 1}, {.wool = 1}});
    CHECK(choice(game, blue) == AcceptTrade{0});
  }
  SUBCASE("with no to what sets it back") {
    game.play(red, OfferTrade{{.lumber = 1}, {.ore = 2}});
    CHECK(choice(game, blue) == DeclineTrade{0});
  }
  SUBCASE("with a card that it can spare, when asked what it offers") {
    game.play(red, InviteOffers{{.ore = 1}});
    CHECK(choice(game, blue) == CounterTrade{0, {.wool = 1}, {.ore = 1}});
  }
  SUBCASE("with no when asked what it offers for a card that it has no use for") {
    game.play(red, InviteOffers{{.lumber = 1}});
    CHECK(choice(game, blue) == DeclineTrade{0});
  }
  SUBCASE("with no to a player about to win") {
    game.city(red, "0,2,S").city(red, "-2,2,S").city(red, "2,0,S").city(red, "-2,0,N");
    game.play(red, OfferTrade{{.ore = 1}, {.wool = 1}});
    CHECK(choice(game, blue) == DeclineTrade{0});
  }
}

TEST_CASE("a normal bot asks for the last card of a city") {
  Scene game{classic::game()};
  game.settlement(red, "0,0,N").hand(red, {.wool = 1, .grain = 2, .ore = 2});
  game.hand(blue, {.grain = 1, .ore = 4}).roll_nothing(red);

  // The others have no cards, so they are not asked.
  const Move offer = OfferTrade{{.wool = 1}, {.ore = 1}, Seats{blue}};
  REQUIRE(choice(game, red) == offer);
  bots::Memory memory;
  memory.note(game.play(red, offer).events);

  SUBCASE("and trades with whoever accepts") {
    game.play(blue, AcceptTrade{0});
    CHECK(choice(game, red, Level::normal, memory) == ConfirmTrade{0, blue});
  }
  SUBCASE("but not with a player who is about to win") {
    game.city(blue, "0,2,S").city(blue, "-2,2,S").city(blue, "2,0,S").city(blue, "-2,0,N");
    game.play(blue, AcceptTrade{0});
    CHECK(choice(game, red, Level::normal, memory) == CancelTrade{0});
  }
  SUBCASE("and, once refused, withdraws and does not ask again that turn") {
    game.play(blue, DeclineTrade{0});
    REQUIRE(choice(game, red, Level::normal, memory) == CancelTrade{0});
    CHECK(choice(game.play(red, CancelTrade{0}), red, Level::normal, memory) == BuyCard{});
  }
}

TEST_CASE("a bot asks a rival only every so many turns, and not again for what was refused") {
  Scene game{classic::game(), {.seats = 3}};
  game.settlement(red, "0,0,N").hand(red, {.wool = 1, .grain = 2, .ore = 2});
  game.hand(blue, {.grain = 1, .ore = 4}).roll_nothing(red);
  bots::Memory memory;
  const auto play = [&](Seat seat, const Move& move) { memory.note(game.play(seat, move).events); };
  const auto play_round = [&] {
    for (const auto& [seat, next] : {std::pair{red, blue}, {blue, orange}, {orange, red}}) {
      play(seat, EndTurn{});
      game.roll_nothing(next);
    }
  };
  const Move best = choice(game, red);
  REQUIRE(best.is<OfferTrade>());

  SUBCASE("after other terms") {
    play(red, OfferTrade{{.grain = 1}, {.brick = 1}});
    play(red, CancelTrade{0});
    play_round();
    CHECK(choice(game, red, Level::normal, memory) == BuyCard{});
    play_round();
    CHECK(choice(game, red, Level::normal, memory) == best);
  }
  SUBCASE("after the same terms") {
    play(red, best);
    play(red, CancelTrade{0});
    play_round();
    play_round();
    CHECK(choice(game, red, Level::normal, memory) != best);
  }
}

TEST_CASE("a bot asks all who have cards, but not for one that it has counted nobody to hold") {
  Scene game{classic::game()};
  game.tile("0,2", Terrain::forest, 8).robber("2,0").settlement(orange, "0,2,S");
  game.settlement(red, "0,0,N").hand(red, {.wool = 1, .grain = 2, .ore = 2});
  game.hand(blue, {.grain = 1, .ore = 4});
  bots::Memory memory;
  memory.note(game.roll(red, 4, 4).events);
  REQUIRE(game.hand(orange) == Goods{.lumber = 1});

  CHECK(choice(game, red, Level::normal, memory) ==
        OfferTrade{{.wool = 1}, {.ore = 1}, Seats{blue, orange}});
  game.hand(blue, {});
  CHECK_FALSE(choice(game, red, Level::normal, memory).is<OfferTrade>());
}

}  // namespace
}  // namespace hexhold::test
