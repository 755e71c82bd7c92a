// The deadlines of a daily game, and what follows when one is missed.

#include <doctest/doctest.h>

#include <array>

#include "server/rooms/daily/schedule.hpp"
#include "server/rooms/match/bot_driver.hpp"
#include "tests/server/parts/staged.hpp"

namespace hexhold::server {
namespace {

using test::blue, test::orange, test::red, test::white;

const in::ChangeSettings by_the_day{.timer = protocol::TimerSpeed::daily};
const classic::OfferTrade brick_for_ore{.give = {.brick = 1}, .get = {.ore = 1}};

/// It is Ann's turn. She can pay for a road, and Bob has ore.
struct DailyTable : Staged {
  explicit DailyTable(int seats = 3) : Staged{{.seats = seats}} {
    scene.settlement(red, "0,0,N").settlement(blue, "0,0,S").settlement(orange, "2,0,S");
    scene.hand(red, {.lumber = 1, .brick = 1}).hand(blue, {.ore = 1});
  }

  void start_after_roll() {
    scene.roll_nothing(red);
    start(by_the_day);
  }

  /// -1 ms for a seat whose time is not running.
  std::chrono::milliseconds left(Seat seat) const {
    const storage::Deadline* deadline = deadline_of(table, seat);
    if (deadline == nullptr || !deadline->due_at) return -1ms;
    return std::chrono::milliseconds{*deadline->due_at - uptime.at(now)};
  }
  const storage::Seat& holder(Seat seat) const { return table.stored_room().seats[index(seat)]; }
  std::string history() const {
    std::string kinds;
    for (const storage::SeatEvent& event : table.stored_room().history)
      kinds += (kinds.empty() ? "" : " ") + event.kind;
    return kinds;
  }

  /// Makes default moves, for people and bots alike, until `is_reached`.
  template <class Condition>
  void play_until(Condition is_reached) {
    while (!is_reached()) {
      const Seat seat = waiting(state()).front();
      const Move move = default_move(state(), seat).value();
      if (holder(seat).bot)
        play_for_bot(seat, move);
      else
        play(std::array{ann, bob, cy}.at(index(seat)), move);
    }
  }
  /// Ann sleeps through her turn, and the others play until it is hers again.
  void miss_a_turn() {
    wait(24h);
    const int round = state().turn.round;
    play_until([&] { return state().turn.round > round; });
  }
};

TEST_CASE_FIXTURE(DailyTable, "a deadline is stored with the change that sets it") {
  start_after_roll();
  CHECK(left(red) == 24h);
  CHECK(table.next_deadline(now) == now + 24h);

  wait(5h);
  const Instant sent_at{now, 1'700'000'000};
  Change change = table.decide({ann.connection, ann.player, sent_at}, usual_move("end"));
  const storage::Schedule stored = change.schedule.value().schedule.value();
  REQUIRE(stored.deadlines.size() == 1);
  CHECK(stored.deadlines[0].seat == 1);
  CHECK(stored.wake_at == uptime.at(now + 24h));
  CHECK(change.moves.at(0).stored.at == 1'700'000'000);

  const std::vector<json> sent = sent_to(cy, table.apply(std::move(change), now).messages);
  CHECK(sent.front()["at"] == 1'700'000'000);
  CHECK(sent.back() == json::parse(R"({"type":"clock", "running":true, "turn_ms":86400000,
                                       "left":[{"seat":1, "ms":86400000}]})"));
}

TEST_CASE_FIXTURE(DailyTable, "other games store no deadline and no time") {
  scene.roll_nothing(red);
  start({.timer = protocol::TimerSpeed::slow});
  const Change change = table.decide(ann, usual_move("end"));
  CHECK_FALSE(change.schedule);
  CHECK_FALSE(change.moves.at(0).stored.at);
  CHECK_FALSE(sent_to(bob, change.messages).at(0).contains("at"));
}

TEST_CASE_FIXTURE(DailyTable, "offers, undo and pauses earn no time") {
  start_after_roll();
  wait(20h);
  play(ann, any_road(red));
  send(ann, in::Undo{});
  play(ann, brick_for_ore);
  play(bob, classic::DeclineTrade{0});
  CHECK(left(red) == 4h);

  send(ann, in::Pause{true});
  CHECK_FALSE(table.schedule().value().wake_at);
  wait(1000h);
  send(bob, in::Pause{false});
  CHECK(left(red) == 4h);
  CHECK(history().empty());
}

TEST_CASE_FIXTURE(DailyTable, "someone who keeps playing at the last minute gets an hour in all") {
  start_after_roll();
  const Clock::time_point began = now;
  wait(24h - 1min);
  play(ann, brick_for_ore);
  CHECK(left(red) == 10min);

  SUBCASE("by offers") {
    for (; !holder(red).bot; wait(1min)) play(ann, brick_for_ore);
  }
  SUBCASE("by interrupting the stand-in") {
    for (wait(10min); send(ann, in::StillHere{}), !holder(red).bot;) wait(left(red));
  }
  CHECK(now - began == 25h);
  send(ann, in::StillHere{});
  CHECK(holder(red).bot);
  play_for_bot(red, classic::EndTurn{});
  CHECK_FALSE(holder(red).bot);
}

TEST_CASE_FIXTURE(DailyTable, "someone who returns late, during a pause, has time afterwards") {
  start_after_roll();
  wait(24h);
  send(bob, in::Pause{true});
  send(ann, in::Join{});
  send(bob, in::Pause{false});
  CHECK(left(red) == 10min);
}

TEST_CASE_FIXTURE(DailyTable, "a bot that plays one turn steps out when the timer changes") {
  start_after_roll();
  send(ann, in::MakeHost{blue});
  wait(24h);
  send(bob, in::ChangeSettings{.timer = protocol::TimerSpeed::off});
  CHECK(history() == "missed_deadline bot_stepped_out");
  CHECK_FALSE(holder(red).bot);
}

TEST_CASE_FIXTURE(DailyTable, "a sleeper loses nothing by being offline") {
  send(ann, by_the_day);
  table.disconnect(ann.connection, now);
  wait(100h);
  CHECK(room_for(bob)["host"] == 0);

  send(ann, in::Join{});
  start_after_roll();
  send(ann, in::Leave{});
  wait(23h);
  CHECK(room_for(bob)["host"] == 0);
  CHECK(room_for(bob)["seats"][0]["away"] == false);
  CHECK_THROWS_WITH(send(bob, in::AskStillHere{red}),
                    "In a daily game, everyone has until their deadline.");
  CHECK_THROWS_WITH(send(bob, in::HandToBot{red}),
                    "A bot stands in only for someone who has missed a deadline.");
}

TEST_CASE_FIXTURE(DailyTable, "a bot plays a missed turn, and stays after three in a row") {
  start_after_roll();
  wait(24h - 1ms);
  CHECK_FALSE(holder(red).bot);
  wait(1ms);
  CHECK(holder(red).has_stand_in());
  CHECK(table.is_schedule_due(now));
  CHECK_FALSE(table.has_due_work(now + 100h));

  play_for_bot(red, classic::EndTurn{});
  CHECK(history() == "missed_deadline bot_stepped_out");
  CHECK(room_for(bob)["seats"][0]["away"] == true);
  CHECK(room_for(bob)["host"] == 0);

  play_until([&] { return roller() == red; });
  CHECK(left(red) == 24h);
  miss_a_turn();
  CHECK(holder(red).missed_deadlines == 2);

  SUBCASE("unless she has been back") {
    send(ann, in::Join{});
    miss_a_turn();
    CHECK_FALSE(holder(red).bot);
  }
  SUBCASE("until she returns") {
    miss_a_turn();
    wait();
    CHECK(history().ends_with("missed_deadline bot_stepped_in"));
    CHECK(holder(red).has_stand_in());
    CHECK(room_for(bob)["host"] == 1);
    send(ann, in::Join{});
    CHECK(left(red) == 24h);
    CHECK(room_for(bob)["seats"][0]["away"] == false);
  }
}

TEST_CASE_FIXTURE(DailyTable, "after one miss the others can hand the seat to a bot") {
  start_after_roll();
  miss_a_turn();
  send(bob, in::HandToBot{red});
  play_until([&] { return roller() == blue; });
  CHECK(table.available_seats() == Seats{red});
}

TEST_CASE_FIXTURE(DailyTable, "one missed deadline does not cost a vote") {
  start_after_roll();
  send(bob, in::VoteAbandon{true});
  send(cy, in::VoteAbandon{true});
  miss_a_turn();
  miss_a_turn();
  CHECK(table.is_running());
  wait(24h);
  CHECK(room_for(bob)["stopped_by"] == "vote");
  CHECK_FALSE(table.schedule());
}

TEST_CASE_FIXTURE(DailyTable, "an offer waits for sleepers, who have no deadline for it") {
  start_after_roll();
  play(ann, brick_for_ore);
  table.disconnect(ann.connection, now);
  wait(20h);
  CHECK(table.schedule().value().offered == storage::SeatBits{0b110});
  CHECK(table.schedule().value().deadlines.size() == 1);

  play(bob, classic::AcceptTrade{0});
  CHECK(table.schedule().value().offered == storage::SeatBits{0b101});
  send(ann, in::Join{});
  play(ann, classic::ConfirmTrade{0, blue});
  CHECK(state()[red].hand.ore == 1);
}

TEST_CASE_FIXTURE(DailyTable, "a bot's offer is listed for no sleeper") {
  start_after_roll();
  wait(24h);
  play_for_bot(red, brick_for_ore);
  REQUIRE(state().offers.size() == 1);
  CHECK(table.schedule().value().offered.none());
}

TEST_CASE_FIXTURE(DailyTable,
                  "each discard has a whole deadline, and then the roller has another") {
  scene.hand(blue, {.wool = 8}).hand(orange, {.grain = 8}).roll(red, 3, 4);
  start(by_the_day);
  wait(10h);
  play(bob, classic::Discard{{.wool = 4}});
  CHECK(left(orange) == 14h);
  CHECK(left(red) == -1ms);

  wait(14h);
  play_for_bot(orange, classic::Discard{{.grain = 4}});
  CHECK(history() == "missed_deadline bot_stepped_out");
  CHECK(left(red) == 24h);
}

TEST_CASE("the special building phase gives a quarter of the time, and then passes") {
  DailyTable five{5};
  five.start_after_roll();
  five.pass(ann);
  CHECK(five.left(blue) == 6h);
  five.wait(6h);
  CHECK(five.builder() == orange);
  CHECK(five.history().empty());
  CHECK(five.room_for(ann)["seats"][1]["away"] == false);

  five.pass(cy);
  CHECK(five.table.is_schedule_due(five.now));
  CHECK(pause_before_move(five.table, white) > 0ms);
  for (const Sender& person : {ann, bob, cy}) five.table.disconnect(person.connection, five.now);
  CHECK(pause_before_move(five.table, white) == 0ms);
  CHECK(five.table.may_bots_move());
}

TEST_CASE("bots finish a daily game that all its people have left") {
  DailyTable five{5};
  five.scene.settlement(white, "-2,0,N");  // With no income at all, G4 would end the game.
  five.start_after_roll();
  for (const Sender& person : {ann, bob, cy}) {
    five.play(person, Resign{});
    five.table.disconnect(person.connection, five.now);
  }
  five.wait();
  CHECK(five.table.may_bots_move());
  CHECK(five.table.is_schedule_due(five.now));
}

TEST_CASE_FIXTURE(DailyTable, "the timer can become daily during a game, and stop being so") {
  scene.roll_nothing(red);
  start({.timer = protocol::TimerSpeed::fast});
  table.disconnect(cy.connection, now);
  wait(44s);
  send(ann, in::ChangeSettings{.timer = protocol::TimerSpeed::daily, .turn_hours = 168});
  wait(1h);
  CHECK(left(red) == 167h);
  CHECK(room_for(ann)["seats"][2]["away"] == false);

  CHECK_THROWS_WITH(send(ann, in::ChangeSettings{.turn_hours = 11}),
                    "A turn may last from 12 to 168 hours.");
  CHECK_THROWS(send(ann, in::ChangeSettings{.turn_hours = 169}));
  send(ann, in::ChangeSettings{.turn_hours = 12});
  CHECK(left(red) == 12h);

  send(ann, in::ChangeSettings{.timer = protocol::TimerSpeed::off});
  CHECK_FALSE(table.schedule());
  wait(100h);
  CHECK(history().empty());
  CHECK(room_for(ann)["seats"][2]["away"] == true);
}

}  // namespace
}  // namespace hexhold::server
