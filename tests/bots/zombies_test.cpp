#include "tests/bots/choice.hpp"
#include "tests/rules/zombies/outbreak.hpp"

namespace hexhold::test {
namespace {

using namespace classic;
using namespace zombies;

TEST_CASE("a normal bot raises a zombie beside a rival and not beside itself") {
  for (const auto& [mine, theirs] : {std::pair{red, blue}, std::pair{blue, red}}) {
    Outbreak game;
    game.tile("0,-2", Terrain::hills, 6).tile("0,2", Terrain::hills, 6);
    game.settlement(mine, "0,-2,N").settlement(theirs, "0,2,S").roll(red, 2, 4);
    CHECK(choice(game, red) == AddZombie{game.hex(mine == red ? "0,2" : "0,-2")});
  }
}

TEST_CASE("a normal bot in danger clears its own hex before it rolls") {
  Outbreak game;
  game.hordes(3, {"0,-2"}).hordes(2, {"0,2"}).settlement(blue, "0,-2,N").settlement(red, "0,2,S");
  game.cards(red, {Card::knight});
  CHECK(choice(game, red) == PlayKnight{});
  CHECK(choice(game.play(red, PlayKnight{}), red) == KillZombies{game.hex("0,2")});
}

TEST_CASE("a normal bot pays with what it misses least") {
  Outbreak game;
  game.hordes(2, {"0,0", "0,-1"}).settlement(red, "0,0,N").settlement(red, "0,2,S");

  SUBCASE("a spare card before a city's, or a settlement") {
    game.hand(red, {.wool = 2, .grain = 2, .ore = 3}).roll(red, 3, 4);
    CHECK(choice(game, red) == PayDamageCard{Good::wool});
  }
  SUBCASE("a road first, when its cards would not be enough") {
    game.roads(red, {"0,0,N", "1,-1,S"}).hand(red, {.wool = 1}).roll(red, 3, 4);
    CHECK(choice(game, red) == game.road("0,0,N", "1,-1,S"));
  }
}

}  // namespace
}  // namespace hexhold::test
