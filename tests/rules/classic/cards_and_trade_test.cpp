#include "tests/support/scene.hpp"

namespace hexhold::test {
namespace {

using namespace classic;

constexpr Goods card_price{.wool = 1, .grain = 1, .ore = 1};

TEST_CASE("C11 a card is bought in secret, and waits a turn") {
  Scene game{classic::game()};
  game.hand(red, card_price).roll_nothing(red).play(red, BuyCard{}, {Card::knight});
  CHECK(game.hand(red).empty());
  CHECK(game.seen<CardBought>(red).at(0).card == Card::knight);
  CHECK_FALSE(game.seen<CardBought>(blue).at(0).card);
  CHECK(game.refuses(red, PlayKnight{}) == "fresh_card");
  CHECK(game.skip_to(red).offers(red, PlayKnight{}));
}

TEST_CASE("C11 one card a turn, before or after the roll") {
  Scene game{classic::game()};
  game.cards(red, {Card::monopoly, Card::monopoly}).play(red, PlayMonopoly{Good::ore});
  CHECK(game.roll_nothing(red).refuses(red, PlayMonopoly{Good::ore}) == "one_card");
  CHECK(game.skip_to(red).roll_nothing(red).offers(red, PlayMonopoly{Good::ore}));
}

TEST_CASE("C11 a point card counts at once and stays hidden") {
  Scene game{classic::game()};
  game.hand(red, card_price).roll_nothing(red).play(red, BuyCard{}, {Card::library});
  CHECK(game.view(red).hands[0]->points == 1);
  CHECK(game.view(blue).players[0].points == 0);
  CHECK_FALSE(game.view(blue).hands[0]);
}

TEST_CASE("C11 an empty deck sells nothing") {
  Scene game{classic::game()};
  game.settlement(red, "0,0,N").deck({});
  CHECK(game.hand(red, card_price).roll_nothing(red).refuses(red, BuyCard{}) == "deck_empty");
}

TEST_CASE("C12 a knight moves the robber, with no discards") {
  Scene game{classic::game()};
  game.robber("0,2").settlement(blue, "0,0,N").hand(blue, {.wool = 9}).cards(red, {Card::knight});
  game.play(red, PlayKnight{}).play(red, MoveRobber{game.hex("0,0"), blue}, {Good::wool});
  CHECK(game.hand(blue) == Goods{.wool = 8});
  CHECK(game.offers(red, Roll{}));
}

TEST_CASE("C12 Road Building") {
  Scene game{classic::game()};
  game.cards(red, {Card::road_building}).settlement(red, "0,-2,N");
  game.roads(blue, {"0,-2,N", "1,-3,S"});

  SUBCASE("gives two free roads") {
    game.play(red, PlayRoadBuilding{}).play(red, BuildRoad{game.edge("0,-2,NW")});
    CHECK(game.refuses(red, Roll{}) == "road_first");
    game.play(red, BuildRoad{game.edge("0,-2,W")});
    CHECK(game.offers(red, Roll{}));
  }
  SUBCASE("gives one where room runs out") {
    game.roads(blue, {"0,-3,S", "-1,-1,N"});
    game.play(red, PlayRoadBuilding{}).play(red, BuildRoad{game.edge("0,-2,NW")});
    CHECK(game.offers(red, Roll{}));
  }
  SUBCASE("can't be played with no room") {
    game.roads(blue, {"0,-2,N", "0,-3,S"});
    CHECK(game.refuses(red, PlayRoadBuilding{}) == "no_site");
  }
}

TEST_CASE("C12 Year of Plenty takes two cards that the bank has, or its last one") {
  Scene game{classic::game()};
  game.cards(red, {Card::year_of_plenty});
  CHECK(game.listed<PlayYearOfPlenty>(red).size() == 15);
  CHECK_FALSE(game.offers(red, PlayYearOfPlenty{{.ore = 1}}));
  CHECK_FALSE(game.hand(blue, {.ore = 18}).offers(red, PlayYearOfPlenty{{.ore = 2}}));
  CHECK(game.hand(blue, {19, 19, 19, 19, 19}).listed<PlayYearOfPlenty>(red).empty());

  game.hand(blue, {19, 19, 19, 19, 18}).play(red, PlayYearOfPlenty{{.ore = 1}});
  CHECK(game.hand(red) == Goods{.ore = 1});
}

TEST_CASE("C12 Monopoly takes one resource from all opponents") {
  Scene game{classic::game()};
  game.hand(blue, {.wool = 1, .ore = 2}).hand(white, {.ore = 3}).cards(red, {Card::monopoly});
  game.play(red, PlayMonopoly{Good::ore});
  CHECK(game.hand(red) == Goods{.ore = 5});
  CHECK(game.hand(blue) == Goods{.wool = 1});
}

TEST_CASE("C13 the bank trades at a player's best rate, for another resource that it has") {
  Scene game{classic::game()};
  game.harbor("0,-2,NW", HarborTrade::any).harbor("3,0,W", HarborTrade::wool);
  game.hand(red, {.wool = 4, .ore = 4}).hand(blue, {.brick = 19}).roll_nothing(red);
  const auto trades = [&](Goods give, Good get) {
    return game.offers(red, TradeBank{give, Goods::of(get)});
  };
  CHECK(trades({.wool = 4}, Good::grain));
  CHECK_FALSE(trades({.wool = 3}, Good::grain));
  CHECK_FALSE(trades({.wool = 4}, Good::wool));
  CHECK_FALSE(trades({.wool = 4}, Good::brick));

  game.settlement(red, "0,-2,N").settlement(red, "2,1,N");
  CHECK(trades({.ore = 3}, Good::grain));
  CHECK_FALSE(trades({.ore = 4}, Good::grain));
  CHECK_FALSE(trades({.ore = 2}, Good::grain));
  game.play(red, TradeBank{{.wool = 2}, {.grain = 1}});
  CHECK(game.hand(red) == Goods{.wool = 2, .grain = 1, .ore = 4});
}

TEST_CASE("C14 trade between players") {
  Scene game{classic::game()};
  game.hand(red, {.wool = 4}).hand(blue, {.ore = 1}).hand(white, {.ore = 1});
  const OfferTrade wool_for_ore{{.wool = 1}, {.ore = 1}};
  CHECK(game.refuses(red, wool_for_ore) == "roll_first");
  game.roll_nothing(red);

  SUBCASE("its maker picks among those who accept") {
    game.play(red, wool_for_ore).play(blue, AcceptTrade{0}).play(white, AcceptTrade{0});
    CHECK(game.refuses(orange, AcceptTrade{0}) == "cannot_accept");
    CHECK(game.refuses(red, ConfirmTrade{0, orange}) == "not_accepted");
    game.play(red, ConfirmTrade{0, white});
    CHECK(game.hand(red) == Goods{.wool = 3, .ore = 1});
    CHECK(game.hand(white) == Goods{.wool = 1});
    CHECK(game.state.offers.empty());
  }
  SUBCASE("others trade only with the player whose turn it is") {
    game.hand(orange, {.wool = 1}).play(blue, OfferTrade{{.ore = 1}, {.wool = 1}});
    CHECK_FALSE(game.offers(orange, AcceptTrade{0}));
    game.play(red, AcceptTrade{0}).play(blue, ConfirmTrade{0, red});
    CHECK(game.hand(blue) == Goods{.wool = 1});
  }
  SUBCASE("both sides give, different things, from what they hold") {
    for (const OfferTrade& bad :
         {OfferTrade{{.wool = 1}, {}}, OfferTrade{{}, {.ore = 1}},
          OfferTrade{{.wool = 5}, {.ore = 1}}, OfferTrade{{.wool = 2}, {.wool = 1, .ore = 1}},
          OfferTrade{{.wool = 1}, {.ore = -1}}})
      CHECK(game.refuses(red, bad) == "bad_trade");
  }
  SUBCASE("an offer that its maker can no longer pay is withdrawn") {
    game.play(red, wool_for_ore).play(blue, AcceptTrade{0});
    game.play(red, TradeBank{{.wool = 4}, {.brick = 1}});
    CHECK(game.seen<OfferWithdrawn>().size() == 1);
    CHECK_FALSE(game.offers(red, ConfirmTrade{0, blue}));
  }
  SUBCASE("so is an acceptance") {
    game.play(red, wool_for_ore).play(red, wool_for_ore);
    game.play(blue, AcceptTrade{0}).play(blue, AcceptTrade{1}).play(red, ConfirmTrade{0, blue});
    CHECK_FALSE(game.offers(red, ConfirmTrade{1, blue}));
  }
  SUBCASE("an answer can be changed, and an offer cancelled") {
    game.play(red, wool_for_ore).play(blue, AcceptTrade{0}).play(blue, DeclineTrade{0});
    CHECK_FALSE(game.offers(red, ConfirmTrade{0, blue}));
    CHECK_FALSE(game.offers(blue, CancelTrade{0}));
    CHECK_FALSE(game.play(red, CancelTrade{0}).offers(white, AcceptTrade{0}));
  }
  SUBCASE("a fifth standing offer replaces its maker's oldest") {
    for (int i = 0; i < 5; ++i) game.play(red, wool_for_ore);
    CHECK_FALSE(game.offers(blue, AcceptTrade{0}));
    CHECK(game.listed<AcceptTrade>(blue).size() == 4);
  }
  SUBCASE("offers end with the turn, and their numbers go on") {
    game.play(red, wool_for_ore).play(red, EndTurn{}).roll_nothing(blue);
    CHECK_FALSE(game.offers(blue, AcceptTrade{0}));
    CHECK(game.play(red, wool_for_ore).offers(blue, AcceptTrade{1}));
  }
}

TEST_CASE("C16 Largest Army goes to the first three knights, and then only to more") {
  Scene game{classic::game()};
  game.knights(red, 2).cards(red, {Card::knight});
  CHECK_FALSE(game.state.largest_army);
  CHECK(game.play(red, PlayKnight{}).points(red) == 2);
  CHECK(game.knights(blue, 3).state.largest_army == red);
  CHECK(game.knights(blue, 1).state.largest_army == blue);
}

TEST_CASE("G1 a player is asked about an offer whether or not they could pay") {
  Scene game{classic::game()};
  game.hand(red, {.wool = 1}).hand(blue, {.ore = 1}).hand(white, {.brick = 1}).roll_nothing(red);
  game.play(red, OfferTrade{{.wool = 1}, {.ore = 1}});
  CHECK(game.view(orange).offers[0].to == Seats{blue, orange, white});
  CHECK(game.view(orange).offers[0].declined.empty());
  CHECK(game.offers(white, DeclineTrade{0}));
}

TEST_CASE("G1 the game waits for a roll, and for a special build, whatever the player holds") {
  Scene game{classic::game(), {.seats = 5}};
  CHECK(legal_moves(game.state, red) == Moves{Roll{}});
  game.roll_nothing(red).play(red, EndTurn{});
  CHECK(legal_moves(game.state, blue) == Moves{EndTurn{}});
}

}  // namespace
}  // namespace hexhold::test
