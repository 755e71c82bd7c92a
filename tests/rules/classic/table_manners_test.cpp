// Haggling, taking moves back and abandoning a game.

#include "tests/support/scene.hpp"

namespace hexhold::test {
namespace {

using namespace classic;

constexpr Goods wool{.wool = 1};
constexpr Goods ore{.ore = 1};

/// Makes the move, and tells whether it could be taken back.
bool play_reversibly(Scene& game, Seat seat, const Move& move, const Draws& luck = {}) {
  const State before = game.state;
  game.play(seat, move, luck);
  return can_take_back(before, game.state, seat, move, luck, game.events);
}

TEST_CASE("C14 haggling") {
  Scene game{classic::game()};
  game.hand(red, {.wool = 4}).hand(blue, ore).hand(white, ore).roll_nothing(red);

  SUBCASE("an offer goes only to those named") {
    game.play(red, OfferTrade{wool, ore, Seats{white}});
    CHECK(game.offers(white, AcceptTrade{0}));
    CHECK_FALSE(game.offers(blue, AcceptTrade{0}));
    CHECK_FALSE(game.offers(blue, CounterTrade{0, ore, wool}));
  }
  SUBCASE("and only partners can be named") {
    game.play(orange, Resign{});
    for (const Seats to : {Seats{}, Seats{red}, Seats{blue, orange}}) {
      CHECK_FALSE(game.offers(red, OfferTrade{wool, ore, to}));
      CHECK_FALSE(game.offers(red, InviteOffers{wool, to}));
    }
    CHECK_FALSE(game.offers(blue, OfferTrade{ore, wool, Seats{white}}));
  }
  SUBCASE("an invitation can be countered, but not accepted") {
    CHECK_FALSE(game.offers(red, InviteOffers{}));
    CHECK_FALSE(game.offers(red, InviteOffers{ore}));
    game.play(red, InviteOffers{wool});
    CHECK(game.refuses(blue, AcceptTrade{0}) == "cannot_accept");
    CHECK(game.offers(blue, DeclineTrade{0}));
    CHECK(game.offers(blue, CounterTrade{0, ore, wool}));
    CHECK(game.refuses(blue, CounterTrade{0, {}, wool}) == "bad_trade");
    CHECK(game.refuses(blue, CounterTrade{0, {.ore = 2}, wool}) == "bad_trade");
  }
  SUBCASE("accepting one counter-offer trades at once, and closes the offer") {
    game.play(red, OfferTrade{wool, ore}).play(blue, AcceptTrade{0});
    game.play(blue, CounterTrade{0, ore, {.wool = 3}})
        .play(white, CounterTrade{0, ore, {.wool = 2}});
    CHECK_FALSE(game.offers(red, ConfirmTrade{0, blue}));
    CHECK_FALSE(game.offers(white, DeclineTrade{1}));
    game.play(red, AcceptTrade{2});
    CHECK(game.hand(red) == Goods{.wool = 2, .ore = 1});
    CHECK(game.hand(white) == Goods{.wool = 2});
    CHECK_FALSE(game.offers(red, CancelTrade{0}));
  }
  SUBCASE("a second counter-offer replaces the first, and can be countered in turn") {
    game.play(red, OfferTrade{wool, ore}).play(blue, CounterTrade{0, ore, {.wool = 4}});
    game.play(blue, CounterTrade{0, ore, {.wool = 3}});
    CHECK_FALSE(game.offers(red, AcceptTrade{1}));
    game.play(red, CounterTrade{2, {.wool = 2}, ore}).play(blue, AcceptTrade{3});
    CHECK(game.hand(blue) == Goods{.wool = 2});
  }
  SUBCASE("a counter-offer that can no longer be paid is withdrawn") {
    game.play(red, OfferTrade{wool, ore}).play(red, OfferTrade{wool, ore});
    game.play(blue, CounterTrade{0, ore, {.wool = 2}});
    game.play(blue, AcceptTrade{1}).play(red, ConfirmTrade{1, blue});
    CHECK_FALSE(game.offers(red, AcceptTrade{2}));
  }
}

TEST_CASE("builds and bank trades can be taken back, and nothing with luck or an end") {
  Scene game{classic::game(), {.options = {{options::points_to_win, 3}}}};
  game.settlement(red, "0,0,N").settlement(red, "0,0,S");
  game.hand(red, {.lumber = 1, .brick = 1, .wool = 5, .grain = 3, .ore = 3});
  CHECK_FALSE(play_reversibly(game, red, Roll{}, {1, 2}));
  CHECK(play_reversibly(game, red, TradeBank{{.wool = 4}, ore}));
  CHECK(play_reversibly(game, red, BuildRoad{game.edge("0,0,NE")}));
  CHECK_FALSE(play_reversibly(game, red, InviteOffers{wool}));
  CHECK_FALSE(play_reversibly(game, red, BuyCard{}, {Card::knight}));
  CHECK_FALSE(play_reversibly(game, red, BuildCity{game.corner("0,0,N")}));
  CHECK(game.ending() == "points");
}

TEST_CASE("a placement in set-up can be taken back while it is still its maker's go") {
  Scene game{classic::game(), {.seats = 2, .opening = true}};
  std::vector<bool> reversible;
  while (game.state.turn.number == 0) {
    const Seat seat = game.waiting().front();
    reversible.push_back(play_reversibly(game, seat, legal_moves(game.state, seat).front()));
  }
  CHECK(reversible == std::vector{true, false, true, true, true, false, true, false});
}

TEST_CASE("an abandoned game has no winner, whatever it was waiting for") {
  Scene game{classic::game()};
  game.hand(blue, {.wool = 8}).roll(red, 3, 4);
  CHECK(game.listed<Abandon>(red).empty());
  game.play(white, Abandon{});
  CHECK(game.ending() == "abandoned");
  CHECK(game.winners().empty());
  CHECK(game.refuses(red, Abandon{}) == "game_over");
}

TEST_CASE("C5 the view counts the rolls") {
  Scene game{classic::game()};
  game.roll(red, 1, 1)
      .play(red, EndTurn{})
      .roll(blue, 6, 6)
      .play(blue, EndTurn{})
      .roll(orange, 1, 1);
  CHECK(game.view(std::nullopt).rolls == RollCounts{2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1});
}

}  // namespace
}  // namespace hexhold::test
