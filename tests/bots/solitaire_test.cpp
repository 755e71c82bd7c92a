#include "tests/bots/choice.hpp"
#include "tests/rules/solitaire/support.hpp"

namespace hexhold::test {
namespace {

using namespace classic;
using namespace solitaire;

TEST_CASE("a solitaire bot keeps a knight for a seven, and repels with it") {
  Scene game = alone();
  game.settlement(red, "0,0,N").cards(red, {Card::knight}).roll_nothing(red);
  CHECK(choice(game, red) == EndTurn{});
  CHECK(choice(game.play(red, EndTurn{}).roll(red, 3, 4), red) == RepelRobber{});
}

TEST_CASE("a solitaire bot rolls, rather than chase the robber from its hex and ruin it") {
  Scene game = alone();
  game.settlement(red, "0,0,N").robber("0,0").cards(red, {Card::knight});
  CHECK(choice(game, red) == Roll{});
}

TEST_CASE("a solitaire bot spares its point cards") {
  Scene game = alone();
  game.cards(red, {Card::chapel, Card::year_of_plenty}).roll(red, 3, 4).play(red, FaceRobber{});
  CHECK(choice(game, red) == ForfeitCard{Card::year_of_plenty});
}

TEST_CASE("a solitaire bot picks the card that completes a city") {
  Scene game = alone();
  game.settlement(red, "0,0,N").hand(red, {.grain = 2, .ore = 2}).roll(red, 1, 1);
  CHECK(choice(game, red) == PickResource{Good::ore});
}

TEST_CASE("a solitaire bot plays a knight for Largest Army") {
  Scene game = alone();
  game.settlement(red, "0,0,N").robber("0,0").knights(red, 2).cards(red, {Card::knight});
  game.roll_nothing(red);

  SUBCASE("and sends the robber to the desert") {
    CHECK(choice(game, red) == PlayKnight{});
    CHECK(choice(game.play(red, PlayKnight{}), red) == MoveRobber{game.hex("0,2")});
  }
  SUBCASE("but does not stake the game on it") {
    CHECK(choice(destroy(game, {"-2,0", "-2,1", "-2,2", "2,0"}), red) == EndTurn{});
  }
}

}  // namespace
}  // namespace hexhold::test
