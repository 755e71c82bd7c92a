#include "tests/bots/choice.hpp"
#include "tests/rules/new_catan/planet.hpp"

namespace hexhold::test {
namespace {

using namespace classic;
using namespace new_catan;

TEST_CASE("a New Catan bot settles at the better of two benefits") {
  Planet game;
  game.token(Benefit::trade_ore, north2).token(Benefit::helping_hand, north4);
  for (const Name at : {"0,-2", "1,-2", "2,-2"}) game.tile(at, Terrain::pasture, 5);
  game.roads(red, {north2, north3, north4}).hand(red, settlement_cost).roll_nothing(red);
  CHECK(choice(game, red) == BuildSettlement{game.corner(north4)});
}

TEST_CASE("a New Catan bot banishes the infiltrator from its own benefit") {
  Planet game;
  game.grant(red, Benefit::anti_pirate).grant(red, Benefit::helping_hand, north1);
  game.infiltrator(north1).roll_nothing(red);
  CHECK(choice(game, red) == BanishPirate{Pirate::infiltrator});
}

TEST_CASE("a New Catan bot sends the infiltrator after a rival whom the robber can't rob") {
  Planet game;
  game.grant(blue, Benefit::immunity).hand(blue, {.ore = 3}).roll(red, 3, 4);
  CHECK(choice(game, red) == MoveInfiltrator{game.corner(south3), blue});
}

TEST_CASE("a New Catan bot takes relief that completes a city, and else passes") {
  Planet game;
  game.grant(blue, Benefit::relief_fund).hand(blue, {.wool = 1, .grain = 2, .ore = 2});
  game.roll_nothing(red);
  CHECK(choice(game, blue) == TakeRelief{Good::wool, Good::ore});
  CHECK(choice(game.hand(blue, city_cost), blue) == PassRelief{});
}

TEST_CASE("a hard bot does not fiddle with the Relief Fund's setting") {
  Planet game;
  game.grant(red, Benefit::relief_fund).cards(red, {Card::knight});
  game.settlement(blue, "0,0,N").hand(blue, {.lumber = 1, .wool = 1, .ore = 1});
  game.hand(red, {.wool = 1, .grain = 2, .ore = 2}).state.steps.pop_back();
  REQUIRE(game.offers(red, SetReliefPassing{true}));
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    SeededRandom random{seed};
    CHECK_FALSE(bots::choose(game.state, red, Level::hard, {}, random).is<SetReliefPassing>());
  }
}

TEST_CASE("a New Catan bot buys two points rather than one") {
  Planet game;
  game.grant(red, Benefit::points_for_sale).hand(red, {.wool = 6}).roll_nothing(red);
  CHECK(choice(game, red) == BuySpecialPoints{2});
}

}  // namespace
}  // namespace hexhold::test
