#include "bots/bot.hpp"

#include "tests/support/scene.hpp"

namespace hexhold::test {
namespace {

using namespace classic;
using bots::Level;

Move choice(const Scene& game, Seat seat, std::uint64_t seed = 1) {
  SeededRandom random{seed};
  return bots::choose(game.state, seat, Level::normal, random);
}

TEST_CASE("a normal bot builds a city when it can") {
  Scene game{classic::game()};
  game.settlement(red, "0,0,N").hand(red, {.grain = 2, .ore = 3}).roll_nothing(red);
  CHECK(choice(game, red) == BuildCity{game.corner("0,0,N")});
}

TEST_CASE("a normal bot trades with the bank for the last card of a city") {
  Scene game{classic::game()};
  game.settlement(red, "0,0,N").hand(red, {.wool = 4, .grain = 2, .ore = 2}).roll_nothing(red);
  CHECK(choice(game, red) == TradeBank{{.wool = 4}, {.ore = 1}});
}

TEST_CASE("a normal bot robs a rival's rich hex and not its own") {
  Scene game{classic::game()};
  game.robber("0,2").tile("0,0", Terrain::mountains, 6).tile("2,-2", Terrain::fields, 8);
  game.city(blue, "0,0,S").hand(blue, {.ore = 1}).city(red, "2,-2,N").roll(red, 3, 4);
  CHECK(choice(game, red) == MoveRobber{game.hex("0,0"), blue});
}

TEST_CASE("a normal bot keeps a city's cards when it discards") {
  Scene game{classic::game()};
  game.settlement(red, "0,0,N").hand(red, {.wool = 5, .grain = 2, .ore = 3}).roll(red, 3, 4);
  CHECK(choice(game, red) == Discard{{.wool = 5}});
}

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
  SUBCASE("with no to a player about to win") {
    game.city(red, "0,2,S").city(red, "-2,2,S").city(red, "2,0,S").city(red, "-2,0,N");
    game.play(red, OfferTrade{{.ore = 1}, {.wool = 1}});
    CHECK(choice(game, blue) == DeclineTrade{0});
  }
}

TEST_CASE("a normal bot chooses alike whoever holds the hidden cards") {
  const auto robbing = [](const Goods& blues, const Goods& whites, std::uint64_t seed) {
    Scene game{classic::game()};
    game.robber("0,2").settlement(red, "-2,0,N").hand(red, {.grain = 2, .ore = 2});
    game.settlement(blue, "0,0,N").hand(blue, blues).settlement(white, "0,0,S").hand(white, whites);
    return choice(game.roll(red, 3, 4), red, seed);
  };
  for (std::uint64_t seed = 0; seed < 10; ++seed)
    CHECK(robbing({.ore = 2}, {.wool = 2}, seed) == robbing({.wool = 2}, {.ore = 2}, seed));
}

}  // namespace
}  // namespace hexhold::test
