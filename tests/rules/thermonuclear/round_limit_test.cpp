#include "tests/rules/thermonuclear/front.hpp"

namespace hexhold::test {
namespace {

using namespace classic;
using namespace thermonuclear;

constexpr int ten_rounds = 10;

/// Red, blue and orange have a settlement each, and red's first turn of Armageddon has begun.
Front limited_war(int seats) {
  Front game{{.seats = seats, .options = {{round_limit, ten_rounds}}}};
  game.settlement(red, "0,-2,N").settlement(blue, "0,2,S").settlement(orange, "-2,0,N");
  game.set(count_turn);
  return game;
}

/// Makes default moves, rolling nothing, to the end. Returns how often each seat rolled.
std::vector<int> rolls_to_the_end(Scene& game) {
  constexpr int patience = 30;
  std::vector<int> rolls(game.state.players.size());
  while (!game.state.outcome && game.state.turn.round < patience) {
    const Seat seat = game.waiting().front();
    const Move move = default_move(game.state, seat).value();
    if (move.is<Roll>()) {
      game.roll_nothing(seat);
      ++rolls[index(seat)];
    } else {
      game.play(seat, move);
    }
  }
  return rolls;
}

TEST_CASE("T32 the game ends with the last round, and no further turn begins") {
  Front game = limited_war(3);
  game.city(blue, "0,0,N");
  CHECK(same(game.report().rounds.value(), WarRounds{1, ten_rounds}));

  CHECK(rolls_to_the_end(game) == std::vector{10, 10, 10});
  CHECK(game.ending() == "round_limit");
  CHECK(game.winners() == Seats{blue});
  CHECK(game.seen<TurnBegan>().empty());
  CHECK(game.seen<PeaceKept>().size() == 1);
  CHECK(game.state.turn.round == ten_rounds);
  CHECK(game.report().rounds.value().current == ten_rounds);
}

TEST_CASE("T32 only those with a building can win, and ties share") {
  Front game = limited_war(4);
  game.knights(white, 3).roads(white, {"0,0,N", "1,-1,S", "0,1,N", "0,0,S", "-1,1,N", "0,-1,S"});
  REQUIRE(game.points(white) > game.points(red));

  rolls_to_the_end(game);
  CHECK(game.winners() == Seats{red, blue, orange});
}

TEST_CASE("T32 a seat that has resigned neither holds up the last round nor wins") {
  Front game = limited_war(4);
  game.city(white, "0,0,N");
  for (int round = 1; round < ten_rounds; ++round) game.skip_to(red);
  game.play(white, Resign{});

  CHECK(rolls_to_the_end(game) == std::vector{1, 1, 1, 0});
  CHECK(game.winners() == Seats{red, blue, orange});
}

TEST_CASE("T32 the last turn still has its special building phase") {
  Front game = limited_war(5);
  for (int round = 1; round <= ten_rounds; ++round) game.skip_to(green);
  game.roll_nothing(green).play(green, EndTurn{}).play(red, EndTurn{});

  game.hand(blue, {.grain = 3, .ore = 1}).play(blue, BuildCity{game.corner("0,2,S")});
  CHECK(rolls_to_the_end(game) == std::vector{0, 0, 0, 0, 0});
  CHECK(game.winners() == Seats{blue});
}

TEST_CASE("T32 a continuation's rounds count from the first turn of Armageddon") {
  Scene game{thermonuclear::game(),
             {.seats = 3, .round = 15, .options = {{continuation, 1}, {round_limit, ten_rounds}}}};
  game.settlement(red, "0,-2,N").settlement(blue, "0,2,S").skip_to(red);
  CHECK(war(game.state).round == 0);
  game.set([](Play& play) { close_classic_game(play, red); }).play(red, BeginArmageddon{});

  CHECK(rolls_to_the_end(game) == std::vector{10, 10, 10});
  CHECK(game.state.turn.seat == red);
  CHECK(game.ending() == "round_limit");
}

TEST_CASE("T32 with no limit the war goes on") {
  Front game{{.seats = 3}};
  rolls_to_the_end(game.homes());
  CHECK(game.ending().empty());
  CHECK_FALSE(game.report().rounds);
}

}  // namespace
}  // namespace hexhold::test
