#include "tests/rules/solitaire/support.hpp"

// The luck of a seven is its two dice, the robber's two, any lot, and the die for the hex left.
namespace hexhold::test {
namespace {

using namespace classic;
using namespace solitaire;
using enum Terrain;

TEST_CASE("S5 a discarded knight cancels the whole seven") {
  Scene game = alone();
  game.robber("0,0").hand(red, {.wool = 9}).cards(red, {Card::knight, Card::chapel});
  game.roll(red, 3, 4);
  CHECK(game.refuses(red, EndTurn{}) == "robber_first");

  game.play(red, RepelRobber{});
  CHECK(game.seen<RobberRepelled>().size() == 1);
  CHECK(game.hand(red) == Goods{.wool = 9});
  CHECK(game[red].cards[Card::knight] == 0);
  CHECK(game[red].cards[Card::chapel] == 1);
  CHECK(game.state.board.robber == game.hex("0,0"));
  CHECK(game.offers(red, EndTurn{}));
}

TEST_CASE("S5 that knight is neither in the army nor the turn's one card") {
  Scene game = alone();
  game.knights(red, 2).cards(red, {Card::knight, Card::monopoly});
  game.roll(red, 3, 4).play(red, RepelRobber{});
  CHECK(game[red].knights() == 2);
  CHECK_FALSE(game.state.largest_army);
  CHECK(game.offers(red, PlayMonopoly{Good::ore}));
}

TEST_CASE("S5 a knight bought on the roll before can repel") {
  Scene game = alone();
  game.hand(red, {.wool = 1, .grain = 1, .ore = 1}).roll_nothing(red);
  game.play(red, BuyCard{}, {Card::knight})
      .play(red, EndTurn{})
      .roll(red, 3, 4)
      .play(red, RepelRobber{});
  CHECK(game[red].cards.total() == 0);
}

TEST_CASE("G1 in solitaire any development card raises the alarm, but only a knight repels") {
  Scene game = alone();
  game.cards(red, {Card::chapel}).roll(red, 3, 4);
  CHECK(legal_moves(game.state, red) == Moves{FaceRobber{}});
  CHECK(game.refuses(red, RepelRobber{}) == "no_card");
}

TEST_CASE("S6 more than five cards cost half, rounded down") {
  Scene game = alone();
  SUBCASE("five are safe") {
    game.hand(red, {.wool = 5}).roll(red, 3, 4, {3, 4});
    CHECK(game.offers(red, EndTurn{}));
  }
  SUBCASE("six are not") {
    game.hand(red, {.wool = 6}).roll(red, 3, 4).play(red, Discard{{.wool = 3}}, {3, 4});
    CHECK(game.hand(red) == Goods{.wool = 3});
  }
  SUBCASE("seven cost three") {
    CHECK(game.hand(red, {.wool = 7}).roll(red, 3, 4).listed<OpenDiscard>(red).at(0).count == 3);
  }
  SUBCASE("unless a house rule says otherwise") {
    game = alone({.options = {{options::discard_limit, 8}}});
    CHECK(game.hand(red, {.wool = 8}).roll(red, 3, 4, {3, 4}).offers(red, EndTurn{}));
  }
}

TEST_CASE("S7 after the discard, one development card of the player's choice leaves the game") {
  Scene game = alone();
  game.hand(red, {.wool = 6}).cards(red, {Card::knight, Card::monopoly, Card::chapel});
  const Cards deck = game.state.deck;
  game.roll(red, 3, 4).play(red, FaceRobber{}).play(red, Discard{{.wool = 3}});
  CHECK(game.listed<ForfeitCard>(red).size() == 3);
  CHECK(game.refuses(red, ForfeitCard{Card::market}) == "no_card");
  CHECK(game.refuses(red, EndTurn{}) == "forfeit_first");

  game.play(red, ForfeitCard{Card::monopoly}, {3, 4});
  CHECK(game[red].cards.total() == 2);
  CHECK(game[red].cards[Card::monopoly] == 0);
  CHECK(game.state.deck == deck);
  CHECK(game.seen<CardForfeited>(red).at(0).card == Card::monopoly);
  CHECK_FALSE(game.seen<CardForfeited>().at(0).card);
}

TEST_CASE("S7 a point card can be lost, and a played knight cannot") {
  Scene game = alone();
  game.knights(red, 1).cards(red, {Card::chapel}).roll(red, 3, 4).play(red, FaceRobber{});
  CHECK(legal_moves(game.state, red) == Moves{ForfeitCard{Card::chapel}});
  CHECK(game.play(red, ForfeitCard{Card::chapel}, {3, 4}).points(red) == 0);
}

TEST_CASE("S8 the robber goes to the number that he rolls, which produces nothing") {
  Scene game = alone();
  game.tile("0,0", forest, 4).settlement(red, "0,0,N").roll(red, 3, 4, {2, 2});
  CHECK(game.state.board.robber == game.hex("0,0"));
  CHECK(game.seen<RobberRolled>().at(0).dice == Dice{2, 2});
  CHECK(game.state.turn.dice == Dice{3, 4});
  CHECK(game.hand(red).empty());
  CHECK(game.offers(red, EndTurn{}));
}

TEST_CASE("S8 the robber goes to the desert") {
  Scene game = alone();
  game.tile("1,0", forest, 5).robber("0,0");
  SUBCASE("on a seven") { game.roll(red, 3, 4, {1, 6, 6}); }
  SUBCASE("when his number is gone") { destroy(game, {"1,0"}).roll(red, 3, 4, {2, 3, 6}); }
  CHECK(game.state.board.robber == game.hex("0,2"));
}

TEST_CASE("S8 of two hexes the robber takes the one that yields more cards") {
  Scene game = alone();
  game.tile("-2,0", forest, 5).tile("2,0", fields, 5);
  SUBCASE("the first") {
    game.city(red, "-2,0,N").settlement(red, "2,0,N").roll(red, 3, 4, {2, 3});
    CHECK(game.state.board.robber == game.hex("-2,0"));
  }
  SUBCASE("the second") {
    game.settlement(red, "-2,0,N").city(red, "2,0,N").roll(red, 3, 4, {2, 3});
    CHECK(game.state.board.robber == game.hex("2,0"));
  }
  SUBCASE("by lot, when two settlements tie with a city") {
    game.city(red, "-2,0,N").settlement(red, "2,0,N").settlement(red, "2,0,S");
    Scene other = game;
    CHECK(game.roll(red, 3, 4, {2, 3, 0}).state.board.robber == game.hex("-2,0"));
    CHECK(other.roll(red, 3, 4, {2, 3, 1}).state.board.robber == game.hex("2,0"));
  }
}

TEST_CASE("S8 on his own number the robber leaves if he can, and otherwise stays") {
  Scene game = alone();
  game.tile("0,0", forest, 5).city(red, "0,0,N").robber("0,0");
  SUBCASE("even for a hex that hurts less") {
    game.tile("2,0", fields, 5).roll(red, 3, 4, {2, 3, 6});
    CHECK(game.state.board.robber == game.hex("2,0"));
  }
  SUBCASE("and staying risks nothing") {
    game.roll(red, 3, 4, {2, 3});
    CHECK(game.state.board.robber == game.hex("0,0"));
    CHECK(game.seen<RobberDeparted>().empty());
  }
}

TEST_CASE("S9 the hex that the robber leaves is destroyed on 1 to 4") {
  for (int die = 1; die <= 6; ++die) {
    CAPTURE(die);
    Scene game = alone();
    game.tile("1,0", hills, 6).robber("0,0").roll(red, 3, 4, {2, 4, die});
    CHECK(destroyed(game) == (die <= 4 ? Hexes{game.hex("0,0")} : Hexes{}));
    CHECK(game.seen<RobberDeparted>().at(0).destroyed == (die <= 4));
    CHECK(game.state.board.robber == game.hex("1,0"));
  }
}

TEST_CASE("S10 the desert is never destroyed") {
  Scene game = alone();
  game.tile("1,0", hills, 6).roll(red, 3, 4, {2, 4});
  CHECK(game.seen<RobberDeparted>().empty());
  CHECK(destroyed(game).empty());
}

TEST_CASE("S10 a destroyed hex produces nothing, and its pieces and harbour stay") {
  Scene game = alone();
  game.tile("0,-2", forest, 5).harbor("0,-2,NW", HarborTrade::wool).robber("0,-2");
  game.settlement(red, "0,-2,N").roads(red, {"0,-2,N", "1,-3,S"}).hand(red, {.wool = 2});
  game.roll(red, 3, 4, {3, 4, 1}).play(red, EndTurn{}, {2, 3});

  CHECK_FALSE(game.state.board[game.hex("0,-2")].number);
  CHECK(game.hand(red) == Goods{.wool = 2});
  CHECK(game[red].settlements.size() == 1);
  CHECK(game[red].roads.size() == 1);
  CHECK(game.offers(red, TradeBank{{.wool = 2}, {.ore = 1}}));
}

TEST_CASE("S10 a knight cannot send the robber to a destroyed hex") {
  Scene game = alone();
  destroy(game, {"1,0"}).robber("0,0").cards(red, {Card::knight}).roll_nothing(red);
  game.play(red, PlayKnight{});
  CHECK(game.refuses(red, MoveRobber{game.hex("1,0")}) == "bad_spot");
  CHECK(game.refuses(red, MoveRobber{game.hex("0,0")}) == "bad_spot");
  CHECK(game.listed<MoveRobber>(red).size() == 17);
}

TEST_CASE("S11 a played knight picks the hex, joins the army, and risks the hex left") {
  Scene game = alone();
  game.robber("0,0").knights(red, 2).cards(red, {Card::knight, Card::knight}).roll_nothing(red);
  game.play(red, PlayKnight{}).play(red, MoveRobber{game.hex("0,2")}, {4});

  CHECK(game.state.board.robber == game.hex("0,2"));
  CHECK(game.state.largest_army == red);
  CHECK(destroyed(game) == Hexes{game.hex("0,0")});
  CHECK(game.refuses(red, PlayKnight{}) == "one_card");
}

TEST_CASE("S11 a knight can lose the game, unless it has won it first") {
  Scene game = alone({.options = {{options::points_to_win, 3}}});
  destroy(game, {"-2,0", "-2,1", "-2,2", "2,0"}).robber("0,0").settlement(red, "0,0,N");
  game.cards(red, {Card::knight}).roll_nothing(red);
  SUBCASE("lost") {
    game.play(red, PlayKnight{}).play(red, MoveRobber{game.hex("0,2")}, {1});
    CHECK(game.ending() == "laid_waste");
  }
  SUBCASE("won") { CHECK(game.knights(red, 2).play(red, PlayKnight{}).ending() == "points"); }
}

}  // namespace
}  // namespace hexhold::test
