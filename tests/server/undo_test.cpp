// Undo, several moves in one go, and refusing offers.

#include <doctest/doctest.h>

#include "tests/server/support/guest.hpp"

namespace hexhold::test {
namespace {

const Json deep_pockets{{"discard_limit", 20}};

/// Two bank trades that can both be made now, or none.
Json two_trades(const Guest& guest) {
  const std::vector<Json> trades = guest.legal("trade_bank");
  for (const Json& other : trades)
    if (other["give"] != trades[0]["give"] && other["get"] != trades[0]["get"])
      return Json::array({trades[0], other});
  return Json::array();
}

Guest& rich_guest(Table& table) {
  return table.idle_until([](const Guest& guest) { return !two_trades(guest).empty(); });
}

Guest& other_than(Table& table, const Guest& guest) { return table[&guest == &table[0] ? 1 : 0]; }

Json invitation(const Json& give) { return {{"type", "invite_offers"}, {"give", give}}; }

TEST_CASE("an undo is an update that leads back, and the move leaves the log and the record") {
  Server server;
  Table table{server, {"Ann", "Bo"}};
  table.start();
  Guest& ann = table[0];
  Guest& bo = table[1];
  const Json before = ann.last;
  const Json regretted = Guest::message_for(ann.last["legal"].front());
  CHECK(ann.refusal_of("undo", nothing) == "cannot_undo");
  CHECK(ann.settle(regretted)["can_undo"] == true);
  CHECK_FALSE(bo.expect("update").contains("can_undo"));
  CHECK(bo.refusal_of("undo", nothing) == "cannot_undo");

  const Json undo{{"type", "undo"}, {"id", "back"}};
  const Json update = ann.settle(undo);
  CHECK(update["seq"] == 2);
  CHECK(update["moves"] == 0);
  CHECK(update["legal"] == before["legal"]);
  CHECK_FALSE(update.contains("can_undo"));
  CHECK(ann.view == before["view"]);
  CHECK(bo.expect("update")["undone"] == 0);

  const Json kept = ann.last["legal"].back();
  ann.play(kept);
  for (int run = 0; run < 2; ++run) {
    for (const Json& repeated : {regretted, undo}) CHECK(ann.refusal_of(repeated) == "duplicate");
    table.restart(server);
  }
  CHECK(ann.seq == 3);
  CHECK(ann.last["moves"] == 1);
  CHECK(ann.last["log"] == Json::array({{{"seq", 3}, {"events", ann.events[3]}}}));

  // The road passes the go on.
  CHECK_FALSE(ann.play(ann.last["default"]).contains("can_undo"));
  CHECK(ann.refusal_of("undo", nothing) == "cannot_undo");
  table.play(12);
  table.abandon();
  const Json moves = table.replayed_record(server)["moves"];
  CHECK(moves[0]["corner"] == kept["corner"]);
  CHECK(moves.size() == ann.seq - 2);
}

TEST_CASE("moves come back one by one, across a snapshot and restarts") {
  Server server;
  Table table{server, {"Ann", "Bo"}, {}, deep_pockets};
  Guest& mover = rich_guest(table.start());
  const Json trades = two_trades(mover);
  while (mover.seq % 64 != 63) mover.play(invitation(trades[0]["give"]));

  std::vector<Json> views;
  for (const Json& trade : trades) {
    views.push_back(mover.view);
    mover.play(trade);
  }
  for (; !views.empty(); views.pop_back()) {
    table.restart(server);
    CHECK(mover.last["can_undo"] == true);
    mover.order("undo");
    CHECK(mover.view == views.back());
    CHECK(mover.last.contains("can_undo") == (views.size() > 1));
  }
  const Json view = mover.view;
  table.restart(server);
  CHECK(mover.view == view);
  CHECK(mover.refusal_of("undo", nothing) == "cannot_undo");
  table.play(6);
  table.abandon();
  CHECK(table.replayed_record(server)["moves"].size() == mover.seq - 4);
}

TEST_CASE("nothing is undone after another's move, on a full disk, or where undo is off") {
  Server server;
  Table table{server, {"Ann", "Bo", "Cy"}};
  Guest& ann = table[0];

  SUBCASE("another's move") {
    table.start().play(1);
    table[2].play({{"type", "resign"}});
    CHECK_FALSE(ann.expect("update").contains("can_undo"));
    table.restart(server);
    CHECK(ann.refusal_of("undo", nothing) == "cannot_undo");
  }
  SUBCASE("a full disk") {
    table.start().play(1);
    server.set_disk_full(true);
    CHECK(ann.refusal_of("undo", {{"id", "u"}}) == "storage_failed");
    CHECK(table[1].hears_nothing());
    server.set_disk_full(false);
    CHECK(ann.settle({{"type", "undo"}, {"id", "u"}})["seq"] == 2);
  }
  SUBCASE("off") {
    ann.order("change_settings", {{"undo", false}});
    table.start().play(1);
    CHECK_FALSE(ann.last.contains("can_undo"));
    CHECK(ann.refusal_of("undo", nothing) == "cannot_undo");
  }
}

TEST_CASE("several bank trades are made all or none, once, each with its update") {
  Server server;
  Table table{server, {"Ann", "Bo"}, {}, deep_pockets};
  Guest& mover = rich_guest(table.start());
  Guest& other = other_than(table, mover);
  const Json trades = two_trades(mover);
  const int seq = mover.seq;

  const Json too_good{{"type", "trade_bank"}, {"give", {{"ore", 1}}}, {"get", {{"wool", 1}}}};
  const auto refusal = [&](const Json& moves) {
    return mover.refusal_of("move_batch", {{"id", "b"}, {"moves", moves}});
  };
  CHECK(refusal({trades[0], too_good}) == "illegal_move");
  CHECK(refusal({invitation(trades[0]["give"]), trades[1]}) == "bad_message");
  CHECK(refusal({trades[0], {{"type", "abandon"}}}) == "needs_vote");
  CHECK(refusal(Json::array()) == "bad_message");
  CHECK(other.hears_nothing());

  mover.send({{"type", "move_batch"}, {"id", "b"}, {"moves", trades}});
  CHECK_FALSE(mover.expect("update").contains("ack"));
  CHECK(mover.expect("update")["ack"] == "b");
  other.catch_up();
  for (int i = 0; i < 2; ++i) CHECK(other.events[seq + 1 + i][0]["give"] == trades[i]["give"]);

  const Json view = mover.view;
  table.restart(server);
  CHECK(mover.view == view);
  CHECK(refusal(trades) == "duplicate");
}

TEST_CASE("the server declines the offers of someone whom a player refuses") {
  Server server;
  Table table{server, {"Ann", "Bo"}, {}, deep_pockets};
  Guest& maker = rich_guest(table.start());
  Guest& weary = other_than(table, maker);
  const Json offer = invitation(two_trades(maker)[0]["give"]);
  const Json declined = Json::array({weary.room["seat"]});
  const auto refuse = [&](const Guest& whom, bool on) {
    return Json{{"seat", whom.room["seat"]}, {"refuse", on}};
  };
  CHECK(weary.refusal_of("refuse_offers", refuse(weary, true)) == "bad_message");

  maker.play(offer);
  weary.order("refuse_offers", refuse(maker, true));
  maker.expect("update");
  CHECK(maker.view["offers"][0]["declined"] == declined);

  table.restart(server);
  CHECK(weary.room["refusing"] == Json::array({maker.room["seat"]}));
  CHECK(maker.room["refusing"].empty());
  maker.play(offer);
  maker.expect("update");
  CHECK(maker.view["offers"][1]["declined"] == declined);

  weary.order("refuse_offers", refuse(maker, false));
  maker.play(offer);
  maker.join(table.code);
  CHECK(maker.view["offers"][2]["declined"].empty());
}

}  // namespace
}  // namespace hexhold::test
