// The Diplomats: N22 to N26.

#include "tests/rules/new_catan/planet.hpp"

namespace hexhold::test {
namespace {

using namespace classic;
using namespace new_catan;

TEST_CASE("N22 Immunity adds four to the safe hand, on anybody's 7") {
  const auto discards = [](Count cards, const Staging& staging = {}) {
    Planet game{staging};
    game.grant(blue, Benefit::immunity).hand(blue, {.ore = cards}).roll(red, 3, 4);
    return game.waiting().has(blue);
  };
  CHECK_FALSE(discards(11));
  CHECK(discards(12));
  CHECK(discards(10, {.options = {{options::discard_limit, 5}}}));
  CHECK_FALSE(discards(9, {.options = {{options::discard_limit, 5}}}));
}

TEST_CASE("N22 Immunity stops the robber's theft, but not the infiltrator's") {
  Planet game;
  game.grant(blue, Benefit::immunity).settlement(blue, lake1).hand(blue, {.ore = 1});
  SUBCASE("while it works") {
    game.roll(red, 3, 4);
    CHECK_FALSE(game.offers(red, MoveRobber{lake(), blue}));
    CHECK(game.offers(red, MoveRobber{lake()}));
    game.play(red, MoveInfiltrator{game.corner(south3), blue}, {Good::ore});
  }
  SUBCASE("and not in the move that drives the infiltrator off it") {
    game.infiltrator(south3).robber("1,0").roll(red, 3, 4);
    game.play(red, MoveRobber{lake(), blue}, {Good::ore});
  }
  CHECK(game.hand(red) == Goods{.ore = 1});
}

TEST_CASE("N23 once a turn, A Helping Hand takes a card from someone who shows more points") {
  Planet game;
  game.grant(red, Benefit::helping_hand).cards(red, {Card::market});
  game.city(blue, lake1).hand(blue, {.ore = 2});
  game.settlement(orange, lake3).cards(orange, {Card::library}).hand(orange, {.wool = 1});
  game.city(white, lake5).roll_nothing(red);
  CHECK(game.refuses(red, TakeHelpingHand{orange}) == "bad_victim");
  CHECK(game.refuses(red, TakeHelpingHand{white}) == "bad_victim");

  game.play(red, TakeHelpingHand{blue}, {Good::ore});
  CHECK(game.hand(red) == Goods{.ore = 1});
  CHECK(game.seen<BenefitUsed>().at(0).benefit == Benefit::helping_hand);
  CHECK(game.refuses(red, TakeHelpingHand{blue}) == "benefit_used");
}

TEST_CASE("N24 after anybody's roll that gives nothing, the Relief Fund swaps one card") {
  Planet game;
  game.grant(blue, Benefit::relief_fund).hand(blue, {.wool = 2}).hand(white, {.brick = 19});
  game.roll_nothing(red);
  CHECK(game.waiting() == Seats{blue});
  CHECK(game.listed<TakeRelief>(blue).size() == 3);

  SUBCASE("taken") {
    game.play(blue, TakeRelief{Good::wool, Good::ore});
    CHECK(game.hand(blue) == Goods{.wool = 1, .ore = 1});
    CHECK(game.seen<ReliefTaken>().size() == 1);
  }
  SUBCASE("passed, as a timer would") {
    CHECK(default_move(game.state, blue) == Move{PassRelief{}});
    game.play(blue, PassRelief{});
    CHECK(game.hand(blue) == Goods{.wool = 2});
  }
  CHECK(game.waiting() == Seats{red});
}

TEST_CASE("N24 the Relief Fund is offered only when the roll, not a 7, gave nothing") {
  Planet game;
  game.grant(blue, Benefit::relief_fund).settlement(blue, lake1).tile("1,-1", Terrain::forest, 5);
  game.hand(blue, {.wool = 1});
  SUBCASE("a yield") { CHECK(game.roll(red, 1, 4).waiting() == Seats{red}); }
  SUBCASE("a robbed yield") { CHECK(game.robber("1,-1").roll(red, 1, 4).waiting() == Seats{blue}); }
  SUBCASE("a 7") {
    game.roll(red, 3, 4).play(red, MoveRobber{game.hex("2,0")});
    CHECK(game.waiting() == Seats{red});
  }
  SUBCASE("an empty hand") { CHECK(game.hand(blue, {}).roll_nothing(red).waiting() == Seats{red}); }
}

TEST_CASE("N24 the Relief Fund can be set to pass by itself, and to ask again") {
  Planet game;
  game.grant(blue, Benefit::relief_fund).hand(blue, {.wool = 1});
  CHECK_FALSE(game.offers(red, SetReliefPassing{true}));
  game.roll_nothing(red).play(blue, SetReliefPassing{true});
  CHECK(game.waiting() == Seats{red});

  game.play(red, EndTurn{}).roll_nothing(blue);
  CHECK(game.offers(blue, EndTurn{}));
  game.play(blue, EndTurn{}).play(blue, SetReliefPassing{false}).roll_nothing(orange);
  CHECK(game.waiting() == Seats{blue});
}

TEST_CASE("G1 the Relief Fund asks an owner whose hidden cards allow no swap") {
  Planet game;
  game.grant(blue, Benefit::relief_fund).hand(blue, {.wool = 1});
  game.hand(white, {.lumber = 19, .brick = 19, .grain = 19, .ore = 19}).roll_nothing(red);
  CHECK(game.waiting() == Seats{blue});
  CHECK(game.listed<TakeRelief>(blue).empty());
}

TEST_CASE("N25 four points are for sale at 4 wool, and once two for 6") {
  Planet game;
  game.grant(red, Benefit::points_for_sale).hand(red, {.wool = 19}).roll_nothing(red);
  SUBCASE("the pair first") {
    game.play(red, BuySpecialPoints{2});
    CHECK(game.hand(red) == Goods{.wool = 13});
    CHECK(game.seen<SpecialPointsBought>().at(0).count == 2);
    CHECK(game.refuses(red, BuySpecialPoints{2}) == "bad_count");
    game.play(red, BuySpecialPoints{1}).play(red, BuySpecialPoints{1});
    CHECK(game.hand(red) == Goods{.wool = 5});
    CHECK(game.refuses(red, BuySpecialPoints{1}) == "sold_out");
    CHECK(game.view(blue).players[0].points == 5);
    CHECK(game.points(blue) == 0);
  }
  SUBCASE("no pair when one point is left") {
    for (int i = 0; i < 3; ++i) game.play(red, BuySpecialPoints{1});
    CHECK(game.refuses(red, BuySpecialPoints{2}) == "bad_count");
  }
}

TEST_CASE("N25 a bought point can win the game") {
  Planet game{{.options = {{options::points_to_win, 3}}}};
  game.grant(red, Benefit::points_for_sale).hand(red, {.wool = 6}).roll_nothing(red);
  CHECK(game.play(red, BuySpecialPoints{2}).winners() == Seats{red});
}

Planet persuading() {
  Planet game;
  game.grant(red, Benefit::persuasion).hand(red, {.wool = 3});
  game.hand(blue, {.ore = 2}).hand(orange, {.ore = 2}).roll_nothing(red);
  return game;
}

TEST_CASE("N26 once a turn, Persuasion swaps one card for one") {
  Planet game = persuading();
  CHECK_FALSE(game.offers(red, Persuade{blue, Good::brick, Good::ore}));
  game.play(red, Persuade{blue, Good::wool, Good::ore});
  CHECK(game.hand(red) == Goods{.wool = 2, .ore = 1});
  CHECK(game.hand(blue) == Goods{.wool = 1, .ore = 1});
  CHECK(game.seen<PersuasionTried>().at(0).swapped);
  CHECK(game.refuses(red, Persuade{blue, Good::wool, Good::ore}) == "benefit_used");
}

TEST_CASE("N26 a miss allows one more try, at the same opponent") {
  Planet game = persuading();
  game.play(red, Persuade{blue, Good::wool, Good::grain});
  CHECK(game.hand(red) == Goods{.wool = 3});
  CHECK_FALSE(game.seen<PersuasionTried>().at(0).swapped);
  CHECK(game.refuses(red, Persuade{orange, Good::wool, Good::ore}) == "bad_persuasion");
  CHECK(game.offers(red, Persuade{blue, Good::wool, Good::ore}));

  game.play(red, Persuade{blue, Good::wool, Good::brick});
  CHECK(game.refuses(red, Persuade{blue, Good::wool, Good::ore}) == "benefit_used");
}

TEST_CASE("N26 the opponent named on one turn is spared on the next, and only then") {
  Planet game = persuading();
  game.play(red, Persuade{blue, Good::wool, Good::ore}).skip_to(red).roll_nothing(red);
  CHECK_FALSE(game.offers(red, Persuade{blue, Good::wool, Good::ore}));
  CHECK(game.offers(red, Persuade{orange, Good::wool, Good::ore}));

  game.skip_to(red).roll_nothing(red);
  CHECK(game.offers(red, Persuade{blue, Good::wool, Good::ore}));
}

TEST_CASE("G1 what Persuasion may ask for does not depend on the opponent's cards") {
  Planet other = persuading();
  other.hand(blue, {.lumber = 1, .grain = 1});
  CHECK(legal_moves(persuading().state, red) == legal_moves(other.state, red));
}

}  // namespace
}  // namespace hexhold::test
