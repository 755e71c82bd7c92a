#include "tests/rules/solitaire/support.hpp"

namespace hexhold::test {
namespace {

using namespace classic;
using namespace solitaire;
using enum Terrain;

TEST_CASE("S1 both set-up settlements pay, and then the first roll is due") {
  Scene game = alone({.opening = true});
  game.tile("0,0", forest, 5).tile("-2,1", hills, 6);

  game.play(red, BuildSettlement{game.corner("0,0,N")});
  CHECK(game.hand(red) == Goods{.lumber = 1, .wool = 2});
  game.play(red, BuildRoad{game.edge("0,0,NE")});
  game.play(red, BuildSettlement{game.corner("-2,1,N")});
  CHECK(game.hand(red) == Goods{.lumber = 1, .brick = 1, .wool = 4});
  game.play(red, BuildRoad{game.edge("-2,1,NE")});

  CHECK(legal_moves(game.state, red) == Moves{Roll{}});
}

TEST_CASE("S2 ending a turn rolls for the next") {
  Scene game = alone();
  game.tile("0,0", forest, 5).settlement(red, "0,0,N").roll_nothing(red);
  CHECK(game.refuses(red, Roll{}) == "already_rolled");

  game.play(red, EndTurn{}, {2, 3});
  CHECK(game.state.turn.number == 2);
  CHECK(game.hand(red) == Goods{.lumber = 1});
  CHECK(game.offers(red, EndTurn{}));
}

TEST_CASE("S2 the player may build after any roll") {
  Scene game = alone();
  game.settlement(red, "0,0,N").hand(red, {.grain = 2, .ore = 3});
  SUBCASE("an empty one") { game.roll_nothing(red); }
  SUBCASE("a seven") { game.roll(red, 3, 4, {3, 4}); }
  CHECK(game.offers(red, BuildCity{game.corner("0,0,N")}));
}

TEST_CASE("S2 the bank and harbours trade, and nobody else") {
  Scene game = alone();
  game.harbor("0,-2,NW", HarborTrade::wool).settlement(red, "0,-2,N");
  game.hand(red, {.lumber = 4, .wool = 2}).roll_nothing(red);

  CHECK(game.offers(red, TradeBank{{.lumber = 4}, {.ore = 1}}));
  CHECK(game.offers(red, TradeBank{{.wool = 2}, {.ore = 1}}));
  CHECK(game.refuses(red, OfferTrade{{.wool = 1}, {.ore = 1}}) == "no_partner");
}

TEST_CASE("S2 Longest Road takes five roads, though nobody competes") {
  Scene game = alone();
  game.roads(red, {"0,0,N", "1,-1,S", "0,1,N", "0,0,S", "-1,1,N"});
  game.hand(red, {.lumber = 1, .brick = 1}).roll_nothing(red);
  CHECK(game.points(red) == 0);
  game.play(red, BuildRoad{game.edge("0,0,W")});
  CHECK(game.points(red) == 2);
}

TEST_CASE("S2 a card that was bought can be played before the next roll") {
  Scene game = alone();
  game.hand(red, {.wool = 1, .grain = 1, .ore = 1}).cards(red, {Card::knight}).roll_nothing(red);
  game.play(red, BuyCard{}, {Card::monopoly});
  CHECK(game.refuses(red, PlayMonopoly{Good::ore}) == "fresh_card");

  game.play(red, EndTurn{});
  CHECK(game.refuses(red, EndTurn{}) == "roll_first");
  game.play(red, PlayMonopoly{Good::ore}, {4}).roll_nothing(red);
  CHECK(game.refuses(red, PlayKnight{}) == "one_card");
}

TEST_CASE("G1 in solitaire a point card holds up the roll like any other") {
  Scene game = alone();
  game.cards(red, {Card::chapel}).roll_nothing(red).play(red, EndTurn{});
  CHECK(legal_moves(game.state, red) == Moves{Roll{}});
}

TEST_CASE("S2 in revision 1 a card that was bought can be played only after the next roll") {
  Scene game = alone({.revision = 1});
  game.hand(red, {.wool = 1, .grain = 1, .ore = 1}).roll_nothing(red);
  game.play(red, BuyCard{}, {Card::knight});
  CHECK(game.refuses(red, PlayKnight{}) == "fresh_card");
  CHECK(game.play(red, EndTurn{}, {1, 2}).offers(red, PlayKnight{}));
}

TEST_CASE("S3 doubles give one resource of the player's choice, besides what they produce") {
  Scene game = alone();
  game.tile("0,0", forest, 4).settlement(red, "0,0,N").roll(red, 2, 2);
  CHECK(game.refuses(red, EndTurn{}) == "pick_first");

  game.play(red, PickResource{Good::ore});
  CHECK(game.hand(red) == Goods{.lumber = 1, .ore = 1});
  CHECK(game.offers(red, EndTurn{}));
  CHECK(game.play(red, EndTurn{}, {1, 3}).listed<PickResource>(red).empty());
}

TEST_CASE("O3 in solitaire technology makes doubles worth two picks") {
  Scene game = alone({.options = {{options::technology, 1}}});
  game.roll(red, 2, 2).play(red, PickResource{Good::ore}).play(red, PickResource{Good::wool});
  CHECK(game.hand(red) == Goods{.wool = 1, .ore = 1});
  CHECK(game.offers(red, EndTurn{}));
}

TEST_CASE("S4 Monopoly takes half a die, rounded down, from the bank") {
  for (const auto& [die, cards] : {std::pair{1, 0}, {2, 1}, {3, 1}, {4, 2}, {5, 2}, {6, 3}}) {
    Scene game = alone();
    game.cards(red, {Card::monopoly}).roll_nothing(red).play(red, PlayMonopoly{Good::ore}, {die});
    CHECK(game.hand(red) == Goods::of(Good::ore, cards));
    CHECK(game.seen<MonopolyRolled>().at(0).die == die);
  }
}

TEST_CASE("S4 Monopoly takes no more than the bank has") {
  Scene game = alone();
  game.cards(red, {Card::monopoly}).hand(red, {.ore = 18}).roll_nothing(red);
  CHECK(game.play(red, PlayMonopoly{Good::ore}, {6}).hand(red) == Goods{.ore = 19});
}

TEST_CASE("S12 ten points win") {
  Scene game = alone();
  game.city(red, "0,0,N").city(red, "0,0,S").city(red, "2,0,N").settlement(red, "-2,0,N");
  game.knights(red, 3).hand(red, {.grain = 2, .ore = 3}).roll_nothing(red);
  CHECK(game.ending() == "");

  game.play(red, BuildCity{game.corner("-2,0,N")});
  CHECK(game.ending() == "points");
  CHECK(game.winners() == Seats{red});
}

TEST_CASE("S12 the fifth destroyed hex loses the game, and the fourth does not") {
  Scene game = alone();
  game.tile("0,0", forest, 5).tile("1,0", hills, 6).robber("0,0");
  destroy(game, {"-2,0", "-2,1", "-2,2"}).roll(red, 3, 4, {2, 4, 1});
  CHECK(destroyed(game).size() == 4);
  CHECK(game.ending() == "");

  game.play(red, EndTurn{}, {3, 4, 3, 4, 1});
  CHECK(game.ending() == "laid_waste");
  CHECK(game.winners().empty());
}

TEST_CASE("S12 the game is lost with the last piece") {
  Scene game = alone({.options = {{options::volcano, 1}}});
  game.tile("0,0", mountains, 5).settlement(red, "0,0,N").roads(red, {"0,0,N", "1,-1,S"});

  SUBCASE("when an eruption takes all") {
    CHECK(game.roll(red, 2, 3, {1}).ending() == "wiped_out");
    CHECK(game.winners().empty());
  }
  SUBCASE("and not while one road is left") {
    game.roads(red, {"0,0,N", "1,-2,S"}).roll(red, 2, 3, {1});
    CHECK(game.offers(red, EndTurn{}));
  }
}

TEST_CASE("C19 resigning loses a solitaire game, at any step") {
  Scene game = alone();
  SUBCASE("before the first piece") { game = alone({.opening = true}); }
  SUBCASE("with the robber at the door") {
    game.settlement(red, "0,0,N").cards(red, {Card::knight}).roll(red, 3, 4);
  }
  CHECK(game.play(red, Resign{}).ending() == "resigned");
  CHECK(game.winners().empty());
}

TEST_CASE("a solitaire island from outside needs its one desert") {
  Scene game = alone();
  const auto fault = [&] {
    return solitaire::game().board_fault(game.state.setup, game.state.board);
  };
  CHECK_FALSE(fault());
  game.tile("0,2", forest, 5);
  CHECK(fault().value().english() == "this game needs exactly one desert");
}

}  // namespace
}  // namespace hexhold::test
