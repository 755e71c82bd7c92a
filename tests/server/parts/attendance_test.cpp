// Nobody can hold a table up, and whatever happens to a seat is told under the right name.

#include <doctest/doctest.h>

#include "server/rooms/match/bot_driver.hpp"
#include "server/rooms/presence/seat_history.hpp"
#include "tests/server/parts/seated.hpp"

namespace hexhold::server {
namespace {

const in::Move resignation{std::nullopt, {R"({"type":"resign"})"}};

struct Started : Seated {
  explicit Started(int seats = 2) : Seated{seats} { send(ann, in::Start{}); }

  void hand_ann_to_a_bot() {
    send(bob, in::AskStillHere{Seat{0}});
    wait(60s);
    send(bob, in::HandToBot{Seat{0}});
  }
  Outbox give_cy_anns_seat() {
    send(cy, in::AskSeat{Seat{0}});
    return send(bob, in::AnswerSeat{cy.player.id, true});
  }
};

TEST_CASE_FIXTURE(Started, "two time-outs running make a connected host away, until they act") {
  send(ann, in::ChangeSettings{.timer = protocol::TimerSpeed::fast});
  wait(45s);
  CHECK(table.match()->moves() == 1);
  CHECK_THROWS(table.decide(bob, in::HandToBot{Seat{0}}));

  SUBCASE("a sign of life between them starts the count again") {
    send(ann, in::Say{"Sorry!"});
    wait(20s);
    REQUIRE(table.match()->moves() == 2);
    CHECK(room_for(bob)["seats"][0]["away"] == false);
  }
  SUBCASE("the second lets the table go on without them") {
    wait(20s);
    CHECK(room_for(bob)["seats"][0]["away"] == true);
    CHECK(room_for(bob)["host"] == 1);
    send(bob, in::HandToBot{Seat{0}});

    send(ann, in::StillHere{});
    CHECK(room_for(bob)["seats"][0]["away"] == false);
    CHECK(room_for(bob)["seats"][0]["stand_in"] == false);
  }
}

TEST_CASE_FIXTURE(Started, "a player who is asked has the grace period to say that they are here") {
  CHECK_THROWS(table.decide(cy, in::AskStillHere{Seat{0}}));
  send(bob, in::AskStillHere{Seat{0}});
  CHECK(room_for(ann)["seats"][0]["asked"] == true);
  wait(59s);

  SUBCASE("asking again adds no time") {
    send(bob, in::AskStillHere{Seat{0}});
    wait(1s);
    CHECK(room_for(bob)["seats"][0]["away"] == true);
  }
  SUBCASE("a new name from another device is no answer") {
    send({ann.connection, {ann.player.id, "Annie"}}, in::Rename{});
    wait(1s);
    CHECK(room_for(bob)["seats"][0]["away"] == true);
  }
  SUBCASE("any move is an answer") {
    send(ann, usual_move("first"));
    wait(1h);
    CHECK(room_for(bob)["seats"][0]["away"] == false);
    CHECK_FALSE(room_for(bob)["seats"][0].contains("asked"));
  }
}

TEST_CASE_FIXTURE(Seated, "an idle host cannot hold up a lobby") {
  send(bob, in::AskStillHere{Seat{0}});
  wait(60s);
  CHECK_NOTHROW(send(bob, in::Start{}));
}

TEST_CASE_FIXTURE(Started, "a move takes the seat back from its stand-in") {
  hand_ann_to_a_bot();
  send(ann, usual_move("first"));
  CHECK(room_for(bob)["seat_history"] == json::parse(R"([
    {"moves": 0, "seat": 0, "kind": "bot_stepped_in", "name": "Ann"},
    {"moves": 0, "seat": 0, "kind": "player_returned", "name": "Ann"}])"));
  CHECK(table.available_seats().empty());
}

TEST_CASE_FIXTURE(Started,
                  "a seat that is given away leaves its deeds and its pause with their doer") {
  send(ann, usual_move("first"));
  send(ann, in::Pause{true});
  hand_ann_to_a_bot();
  const std::vector<json> to_ann = sent_to(ann, give_cy_anns_seat().messages);

  const json room = room_for(bob);
  CHECK(room["seats"][0]["name"] == "Cy");
  CHECK(room["paused_by_name"] == "Ann");
  CHECK(room["seat_history"][1] ==
        json::parse(
            R"({"moves": 1, "seat": 0, "kind": "taken_over", "name": "Ann", "successor": "Cy"})"));
  CHECK(to_ann.at(0)["lost_seat"] == 0);
  CHECK(to_ann.at(1)["view"]["hands"] == json{nullptr, nullptr});

  send(cy, in::Pause{false});
  send(cy, in::Undo{});
  CHECK(room_for(bob)["seat_history"][1]["moves"] == 0);
  send(cy, in::Pause{true});
  CHECK(room_for(bob)["paused_by_name"] == "Cy");
}

TEST_CASE_FIXTURE(Started, "a branch gives people the seats that they held at its position") {
  send(ann, usual_move("first"));
  hand_ann_to_a_bot();
  give_cy_anns_seat();

  const auto names_after = [&](int moves, const std::vector<Sender>& arrivals) {
    storage::Room branch = lobby_for(2);
    branch.history = history_of_branch(table.stored_room(), moves);
    for (const Sender& sender : arrivals) seating::take_free_seat(branch, sender.player);
    return branch.seats[0].name + " " + branch.seats[1].name;
  };
  CHECK(names_after(1, {bob, ann}) == "Ann Bob");
  CHECK(names_after(2, {bob, cy}) == "Cy Bob");
  CHECK(history_of_branch(table.stored_room(), 1).at(0).holder.name == "Ann");
  CHECK(history_of_branch(table.stored_room(), 2).at(2).holder.name == "Cy");
}

TEST_CASE("a host who resigns hands the role on, and cannot pause") {
  Started game{3};
  game.send(ann, resignation);
  game.wait();
  CHECK(game.room_for(ann)["host"] == 1);
  CHECK_THROWS_WITH(game.table.decide(ann, in::Pause{true}),
                    "Only those who are still playing can pause the game.");
}

TEST_CASE("bots play on for as long as someone who resigned stays to watch") {
  Seated game{3};
  for (const Sender& other : {bob, cy}) {
    game.send(other, in::Leave{});
    game.send(ann, in::AddBot{"easy"});
  }
  game.send(ann, in::Start{});
  game.send(ann, resignation);
  game.send(cy, in::Join{});
  game.wait(1h);
  CHECK(game.table.may_bots_move());

  game.table.disconnect(ann.connection, game.now);
  game.wait();
  CHECK(game.table.is_over());
  CHECK(game.room_for(cy)["stopped_by"] == "desertion");
}

TEST_CASE("two people with one name are told apart, for as long as they share it") {
  Seated game{4};
  const auto name_of_fourth = [&] { return game.table.stored_room().seats[3].name; };
  game.send({ConnectionId{4}, {4, "ANN"}}, in::Join{});
  CHECK(name_of_fourth() == "ANN (2)");
  game.send(ann, in::Join{});
  CHECK(game.table.stored_room().seats[0].name == "Ann");
  game.send({ConnectionId{4}, {4, "Annie"}}, in::Rename{});
  CHECK(name_of_fourth() == "Annie");
}

TEST_CASE_FIXTURE(Seated, "stepping out of a lobby can keep the seat and the host's role") {
  CHECK(types_sent_to(ann, send(ann, in::Leave{.keep_seat = true})) == "left");
  CHECK(room_for(bob)["seats"][0]["name"] == "Ann");
  CHECK(room_for(bob)["host"] == 0);
}

TEST_CASE_FIXTURE(Started, "a latecomer who may not watch sees nothing until they have a seat") {
  send(ann, in::ChangeSettings{.spectators = false});
  const in::Join waiting{.wait_for_seat = true};
  CHECK_THROWS(table.decide(cy, waiting));
  hand_ann_to_a_bot();
  CHECK_THROWS(table.decide(cy, in::Join{}));

  CHECK(types_sent_to(cy, send(cy, waiting)) == "room");
  CHECK(types_sent_to(cy, send(bob, in::Say{"Psst"})).empty());
  CHECK_THROWS(table.decide(cy, in::Say{"Hello?"}));
  CHECK_THROWS(table.decide(cy, in::ReadLog{1}));

  SUBCASE("they are given the seat") {
    const Outbox outbox = give_cy_anns_seat();
    CHECK(types_sent_to(cy, outbox) == "chat room state");
    CHECK(types_sent_to(ann, outbox) == "left");
    CHECK_THROWS_WITH(table.decide(ann, in::Join{}),
                      "Your seat was given to someone else, and the host allows no spectators.");
  }
  SUBCASE("its player returns") { CHECK(types_sent_to(cy, send(ann, in::StillHere{})) == "left"); }
}

TEST_CASE_FIXTURE(Seated, "a crowd's comings and goings are told together, a moment later") {
  for (int id = 10; id < 40; ++id) send({ConnectionId(id), {id, "Fan"}}, in::Join{});
  wait(2s);
  CHECK(table.disconnect(cy.connection, now).messages.list.empty());
  CHECK(table.disconnect(ConnectionId{10}, now).messages.list.empty());
  CHECK(table.next_deadline(now) == now + 2s);
  CHECK(sent_to(bob, table.tick(now += 2s).messages).at(0)["watchers"][0]["id"] == 11);

  CHECK(types_sent_to(bob, send(ann, in::Redeal{})) == "room");
}

TEST_CASE("people get ten seconds for a bot's offer, and longer once to counter it") {
  OfferDeadline deadline;
  const Clock::time_point start;
  CHECK(deadline.of(3, -1, start) == start + 10s);
  CHECK(deadline.of(3, -1, start + 5s) == start + 10s);
  CHECK(deadline.of(3, 3, start + 8s) == start + 53s);
  CHECK(deadline.of(3, 3, start + 50s) == start + 53s);
  CHECK(deadline.of(4, 3, start + 60s) == start + 70s);
}

}  // namespace
}  // namespace hexhold::server
