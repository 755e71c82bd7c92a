#include "tests/bots/choice.hpp"

namespace hexhold::test {
namespace {

using namespace classic;

TEST_CASE("each seat counts the cards that it has seen change hands") {
  Scene game{classic::game()};
  game.tile("0,0", Terrain::mountains, 8).tile("1,-1", Terrain::fields, 8).robber("0,2");
  game.city(blue, "0,0,N").cards(red, {Card::knight}).hand(white, {.wool = 4});
  bots::Memory memory;
  const auto counted = [&](Seat by, Seat of) { return memory.counted_by(by)[index(of)]; };

  memory.note(game.roll(red, 4, 4).events);
  CHECK(counted(orange, blue) == Goods{.grain = 2, .ore = 2});
  CHECK(counted(orange, white) == Goods{});

  game.play(red, PlayKnight{}).play(red, MoveRobber{game.hex("0,0"), blue}, {Good::ore});
  memory.note(game.events);
  CHECK(counted(red, blue) == Goods{.grain = 2, .ore = 1});
  CHECK(counted(blue, red) == Goods{.ore = 1});
  CHECK(counted(orange, blue) == Goods{.grain = 1, .ore = 1});
  CHECK(counted(orange, red) == Goods{});

  SeededRandom random{1};
  for (int guesses = 0; guesses < 10; ++guesses)
    CHECK(redraw_secrets(game.state, red, random, memory.counted_by(red))[blue].hand ==
          game.hand(blue));
}

}  // namespace
}  // namespace hexhold::test
