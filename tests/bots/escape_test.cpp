#include "tests/bots/choice.hpp"
#include "tests/rules/escape/scenes.hpp"

namespace hexhold::test {
namespace {

using namespace classic;
using namespace escape;

/// Late in the game, red and blue are joined to red's city beside the starship.
Scene at_the_ship() {
  Scene game = escape_scene({.round = 28});
  game.city(red, top).settlement(blue, lower_right).roads(red, {top, upper_right, lower_right});
  return game;
}

TEST_CASE("an Escape bot stocks the starship") {
  CHECK(choice(at_the_ship().hand(red, {.wool = 8}).roll_nothing(red), red) ==
        StockShip{Good::wool});
}

TEST_CASE("an Escape bot gives a team-mate the card that fills a hold") {
  Scene game = at_the_ship();
  game.hand(red, {.brick = 1}).hand(blue, {.brick = 7}).roll_nothing(red);
  CHECK(choice(game, red) == GiveCard{blue, Good::brick});
}

TEST_CASE("an Escape bot builds the road that joins two networks") {
  Scene game = escape_scene();
  game.settlement(red, top).roads(red, {top, upper_right});
  game.settlement(blue, bottom).roads(blue, {bottom, lower_right});
  game.hand(red, {.lumber = 1, .brick = 1}).roll_nothing(red);
  CHECK(choice(game, red) == BuildRoad{game.edge(upper_right, lower_right)});
}

TEST_CASE("an Escape bot digs for the Library, and plays it at once") {
  Scene game = at_the_ship();
  game.hand(red, {.wool = 1, .grain = 1, .ore = 1}).roll_nothing(red);
  CHECK(choice(game, red) == BuyCard{});
  CHECK(choice(game.play(red, BuyCard{}, {Card::library}), red) == PlayLibrary{});
}

TEST_CASE("a team of normal bots often escapes") {
  int escapes = 0;
  SeededRandom random{1};
  for (int games = 0; games < 20 && escapes < 2; ++games) {
    const Setup setup{escape::game(), 3};
    State state = start(setup, escape::game().deal(setup, random));
    while (!state.outcome) {
      const Seat seat = waiting(state).front();
      const Move move = bots::choose(state, seat, Level::normal, {}, random);
      Chance chance{random};
      REQUIRE_FALSE(apply(state, seat, move, chance));
    }
    if (state.outcome->winners.any()) ++escapes;
  }
  CHECK(escapes == 2);
}

}  // namespace
}  // namespace hexhold::test
