#include "server/rooms/match/discard_plans.hpp"

#include <doctest/doctest.h>

#include "rules/zombies/zombies.hpp"
#include "tests/server/parts/staged.hpp"

namespace hexhold::server {
namespace {

using test::blue, test::orange, test::red;

constexpr Goods keep_a_city{.grain = 2, .ore = 3};

TEST_CASE("a plan discards what is beyond it, the most plentiful first") {
  CHECK(cards_to_discard({.lumber = 1, .wool = 4, .grain = 2, .ore = 3}, 5, keep_a_city) ==
        Goods{.lumber = 1, .wool = 4});
  CHECK(cards_to_discard({.lumber = 1, .wool = 5, .ore = 4}, 4, keep_a_city) == Goods{.wool = 4});
  CHECK(cards_to_discard({.brick = 1, .grain = 2, .ore = 5}, 4, keep_a_city) ==
        Goods{.brick = 1, .ore = 3});
  CHECK(cards_to_discard({.wool = 6, .ore = 2}, 4, {}) == Goods{.wool = 4});
  CHECK(cards_to_discard({.ore = 8}, 4, Goods::of_each_resource(127)) == Goods{.ore = 4});
  CHECK(cards_to_discard({.ore = 2, .paper = 4, .coin = 2}, 4, {.ore = 2, .paper = 2}) ==
        Goods{.paper = 2, .coin = 2});
}

TEST_CASE("a plan that keeps commodities is stored and read back") {
  storage::Seat seat;
  set_discard_plan(seat, Goods{.grain = 1, .cloth = 3});
  CHECK(discard_plan_of(seat) == Goods{.grain = 1, .cloth = 3});
}

/// Plays default moves in a game where everyone has a plan, and counts the discards that follow.
int count_planned_discards(const Setup& setup, unsigned char seed) {
  storage::Room lobby{.seed = {seed}};
  seating::configure(lobby, setup);
  MoveContext context;
  context.discard_plans.keep.fill(keep_a_city);

  int discards = 0;
  for (Match match{lobby}; !match.is_over() && match.moves() < 150;) {
    const Seat seat = waiting(match.state()).front();
    const SeatMove move{.seat = seat, .move = default_move(match.state(), seat).value()};
    REQUIRE_FALSE(move.move.is<classic::Discard>());
    const std::vector<PreparedMove> prepared = match.prepare({&move, 1}, {}, context);
    for (const PreparedMove& made : prepared) match.apply(made);
    discards += static_cast<int>(prepared.size()) - 1;
  }
  return discards;
}

TEST_CASE("plans are followed in every game") {
  for (const Game* game : catalog()) {
    CAPTURE(game->info().id);
    Setup setup{*game, game->info().usual_seats};
    if (game == find_game("zombies")) setup.set(zombies::discard_on_seven, 1);
    int discards = 0;
    for (unsigned char seed = 0; seed < 10 && discards == 0; ++seed)
      discards = count_planned_discards(setup, seed);
    CHECK(discards > 0);
  }
}

/// Bob and Cy each have eight cards.
struct FullHands : Staged {
  FullHands() : Staged{{.seats = 3}} {
    scene.settlement(red, "0,0,N").settlement(blue, "0,0,S").settlement(orange, "2,0,S");
    scene.hand(blue, {.wool = 3, .grain = 2, .ore = 3}).hand(orange, {.lumber = 8});
  }

  /// Gives the lobby the first seed whose first roll is a 7.
  void load_the_dice() {
    storage::Room room = table.stored_room();
    room.branch = {.snapshot = protocol::write_snapshot(scene.state)};
    const SeatMove roll{.seat = red, .move = classic::Roll{}};
    while (Match{room}.prepare({&roll, 1}, {}).front().state->turn.dice.value().sum() != 7)
      ++room.seed.front();
    table.apply({.room = room}, now);
  }
};

TEST_CASE_FIXTURE(FullHands, "a planned discard is made with the roll, and is no time-out") {
  load_the_dice();
  start();
  const Outbox planned = send(bob, in::PlanDiscard{keep_a_city});
  CHECK(sent_to(bob, planned.messages).at(0)["discard_plan"] == json{{"grain", 2}, {"ore", 3}});
  CHECK(planned.messages.list.size() == 1);
  CHECK_FALSE(room_for(ann).contains("discard_plan"));

  const Outbox rolled = play(ann, classic::Roll{});
  CHECK(state()[blue].hand == Goods{.grain = 2, .ore = 2});
  CHECK(waiting(state()) == Seats{orange});
  CHECK(sent_to(bob, rolled.messages).at(0)["pass_follows"] == true);
  CHECK_FALSE(sent_to(cy, rolled.messages).at(0).contains("pass_follows"));
  CHECK_FALSE(sent_to(bob, rolled.messages).at(1).contains("timed_out"));

  send(cy, in::PlanDiscard{Goods{}});
  wait();
  CHECK(state()[orange].hand == Goods{.lumber = 4});
}

TEST_CASE_FIXTURE(FullHands, "a plan that is withdrawn, or whose seat changes hands, is gone") {
  load_the_dice();
  start();
  send(bob, in::PlanDiscard{keep_a_city});
  send(bob, in::PlanDiscard{});

  send(cy, in::PlanDiscard{keep_a_city});
  table.disconnect(cy.connection, now);
  wait(2min);
  send(ann, in::HandToBot{orange});
  const Sender di{ConnectionId{4}, {4, "Di"}};
  send(di, in::Join{});
  CHECK_THROWS(send(di, in::PlanDiscard{keep_a_city}));
  send(di, in::AskSeat{orange});
  send(ann, in::AnswerSeat{di.player.id, true});
  CHECK_FALSE(room_for(di).contains("discard_plan"));

  play(ann, classic::Roll{});
  wait();
  CHECK(waiting(state()) == Seats{blue, orange});
}

}  // namespace
}  // namespace hexhold::server
