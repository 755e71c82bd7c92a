#include "tests/bots/choice.hpp"
#include "tests/rules/shut_in.hpp"

namespace hexhold::test {
namespace {

using namespace classic;

TEST_CASE("a bot makes the last upgrade, although it then loses") {
  Scene game = shut_in_classic();
  game.knights(blue, 3).deck({}).hand(red, {.grain = 2, .ore = 3}).roll_nothing(red);
  for (const Level level : {Level::normal, Level::hard})
    CHECK(choice(game, red, level) == BuildCity{game.corner(red_home)});
}

TEST_CASE("a bot uses up the road that keeps a finished game going") {
  Scene game = shut_in_classic();
  const Edge dead_end = open_dead_end(game);
  game.city(red, red_home);
  game.knights(blue, 3).deck({}).hand(red, {.lumber = 1, .wool = 4}).roll_nothing(red);

  const Move trade = TradeBank{{.wool = 4}, {.brick = 1}};
  CHECK(choice(game, red) == trade);
  CHECK(choice(game.play(red, trade), red) == BuildRoad{dead_end});
}

TEST_CASE("a bot plays the knights that keep a finished game going") {
  Scene game = shut_in_classic();
  game.city(red, red_home).cards(red, {Card::knight, Card::knight, Card::knight}).deck({});
  game.robber("-1,2").roll_nothing(red);
  CHECK(choice(game, red) == PlayKnight{});
}

}  // namespace
}  // namespace hexhold::test
