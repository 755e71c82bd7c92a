// The turn clock and the grace period, with the time made up.

#include <doctest/doctest.h>

#include "server/rooms/match/turn_clock.hpp"
#include "server/rooms/presence/attendance.hpp"
#include "tests/support/scene.hpp"

namespace hexhold::server {
namespace {

using namespace std::chrono_literals;
using namespace classic;
using namespace test;
using enum TurnClock::Cause;

/// A game with a minute for a turn and 20 seconds for a decision.
struct Timed {
  explicit Timed(const Staging& staging = {}) : game{classic::game(), staging} {
    clock.run_for(game.waiting(), now);
  }

  void after(Clock::duration time, TurnClock::Cause cause) {
    now += time;
    clock.follow(game.state, cause, now);
    clock.run_for(game.waiting(), now);
  }
  int seconds_left(Seat seat) const { return clock.describe({seat}, now).left[0].ms / 1000; }

  Scene game;
  TurnClock clock{{.turn = 60s, .decision = 20s}, game.state};
  Clock::time_point now;
};

TEST_CASE_FIXTURE(Timed,
                  "a turn has one time, a late roll leaves a decision's, and offers add none") {
  game.hand(red, {.wool = 1}).roll_nothing(red);
  SUBCASE("early") {
    after(5s, move_with_luck);
    CHECK(seconds_left(red) == 55);
  }
  SUBCASE("late") {
    after(58s, move_with_luck);
    CHECK(seconds_left(red) == 20);
    game.play(red, InviteOffers{{.wool = 1}});
    after(15s, move);
    CHECK(clock.deadline() == now + 5s);
    CHECK_FALSE(clock.expired(now + 4s));
    CHECK(clock.expired(now + 5s) == red);
  }
  game.play(red, EndTurn{});
  after(1s, move);
  CHECK(seconds_left(blue) == 60);
}

TEST_CASE_FIXTURE(Timed,
                  "waiting for others costs a seat nothing, and each has a time of their own") {
  game.hand(blue, {.wool = 8}).hand(white, {.ore = 8}).roll(red, 3, 4);
  after(10s, move_with_luck);
  game.play(blue, Discard{{.wool = 4}});
  after(15s, move);
  CHECK(seconds_left(white) == 5);
  game.play(white, Discard{{.ore = 4}});
  after(5s, move);
  CHECK(seconds_left(red) == 50);
}

TEST_CASE_FIXTURE(Timed, "a stopped clock keeps its time") {
  clock.run_for({}, now + 10s);
  CHECK_FALSE(clock.deadline());
  CHECK_FALSE(clock.expired(now + 1h));
  clock.run_for({red}, now + 1h);
  CHECK(clock.deadline() == now + 1h + 50s);
}

TEST_CASE("placing and undoing a settlement gains time once") {
  Timed table{{.opening = true}};
  const State before = table.game.state;
  const BuildSettlement settlement{table.game.corner("0,0,N")};
  table.game.play(red, settlement);
  table.after(55s, move);
  CHECK(table.seconds_left(red) == 20);
  table.game.state = before;
  table.after(5s, undo);
  table.game.play(red, settlement);
  table.after(5s, move);
  CHECK(table.seconds_left(red) == 10);
}

TEST_CASE("the grace period runs from a player's going, and begins anew after a return") {
  Attendance attendance{60s};
  const Clock::time_point start;
  attendance.update({1}, start);
  attendance.update({1, 2}, start + 59s);
  CHECK_FALSE(attendance.is_away(1));
  CHECK(attendance.deadline() == start + 60s);

  attendance.update({1, 2}, start + 60s);
  CHECK(attendance.is_away(1));
  CHECK_FALSE(attendance.is_away(2));
  CHECK(attendance.deadline() == start + 119s);

  attendance.update({}, start + 61s);
  CHECK_FALSE(attendance.deadline());
  attendance.update({1}, start + 62s);
  CHECK_FALSE(attendance.is_away(1));
}

}  // namespace
}  // namespace hexhold::server
