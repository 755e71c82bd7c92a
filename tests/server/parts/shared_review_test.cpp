// The people in a finished game's room review it together.

#include <doctest/doctest.h>

#include "server/refusal.hpp"
#include "tests/server/parts/seated.hpp"

namespace hexhold::server {
namespace {

/// Ann has made two moves and resigned. Bob has won, and Cy watches.
struct Finished : Seated {
  Finished() {
    send(ann, in::Start{});
    send(ann, usual_move("settlement"));
    send(ann, usual_move("road"));
    send(ann, in::Move{std::nullopt, {R"({"type":"resign"})"}});
  }

  std::string refusal_of(const Sender& sender, const RoomRequest& message) const {
    try {
      table.decide(sender, message);
    } catch (const RefusalError& refusal) {
      return std::string{refusal.code};
    }
    return "none";
  }
  /// As the end screen names them.
  std::string leader() const {
    return room_for(bob).value(json::json_pointer{"/review_leader/name"}, "nobody");
  }
};

/// Ann leads from position 2, and Bob and then Cy have joined her.
struct Reviewing : Finished {
  Reviewing() {
    for (const Sender& sender : {ann, bob, cy}) send(sender, in::JoinReview{{.position = 2}});
  }
};

json first_sent_to(const Sender& receiver, const Outbox& outbox) {
  return sent_to(receiver, outbox.messages).at(0);
}

const Sender anns_phone{ConnectionId{4}, ann.player};

TEST_CASE_FIXTURE(Finished, "only a finished game is reviewed together") {
  Seated running;
  CHECK_THROWS(running.send(ann, in::JoinReview{}));
  running.send(ann, in::Start{});
  CHECK_THROWS(running.send(ann, in::JoinReview{}));
  CHECK(running.send(ann, in::LeaveReview{}).messages.list.empty());
  CHECK(running.table.review() == nullptr);
  CHECK(refusal_of(ann, in::JoinReview{}) == "none");
}

TEST_CASE_FIXTURE(Finished, "of two who start a review, the first leads and the second follows") {
  CHECK(leader() == "nobody");
  send(ann, in::JoinReview{{.position = 1}});
  const auto sent = sent_to(bob, send(bob, in::JoinReview{{.position = 3}}).messages);
  REQUIRE(sent.size() == 2);
  CHECK(sent[0]["leader"] == json{{"player", 1}, {"name", "Ann"}, {"color", "red"}});
  CHECK(sent[0]["others"] == json::parse(R"([{"player":2,"name":"Bob","color":"blue"}])"));
  CHECK(sent[1]["view"] == json{{"position", 1}});
}

TEST_CASE_FIXTURE(Finished, "a connection that has not joined the review hears only who leads") {
  CHECK(types_sent_to(cy, send(ann, in::JoinReview{})) == "room");
  CHECK(leader() == "Ann");
  CHECK(types_sent_to(cy, send(bob, in::JoinReview{})).empty());
  CHECK(types_sent_to(cy, send(ann, in::ShowInReview{{.position = 1}})).empty());
  CHECK(types_sent_to(cy, send(ann, in::PointInReview{"0,0"})).empty());
  for (const RoomRequest& message : std::vector<RoomRequest>{
           in::FollowReview{}, in::LeadReview{}, in::ShowInReview{}, in::PointInReview{"0,0"}})
    CHECK(refusal_of(cy, message) == "not_reviewing");
}

TEST_CASE_FIXTURE(Reviewing, "the leader's view reaches the others, and is not stored") {
  const in::ShowInReview show{{.position = 3, .seat = Seat{1}, .tab = "luck"}};
  CHECK_FALSE(table.decide(ann, show).has_something_to_store());
  const Outbox outbox = send(ann, show);
  CHECK(types_sent_to(ann, outbox).empty());
  CHECK(types_sent_to(bob, outbox) == "review_shown");
  CHECK(first_sent_to(cy, outbox)["view"] == json{{"position", 3}, {"seat", 1}, {"tab", "luck"}});
}

TEST_CASE_FIXTURE(Reviewing, "a view must be of this game") {
  for (const protocol::ReviewView& view :
       std::vector<protocol::ReviewView>{{.position = -1},
                                         {.position = 4},
                                         {.seat = Seat{2}},
                                         {.tab = ""},
                                         {.tab = "<b>"},
                                         {.tab = std::string(17, 'a')}}) {
    CHECK(refusal_of(ann, in::ShowInReview{view}) == "bad_message");
    CHECK(refusal_of(bob, in::JoinReview{view}) == "bad_message");
  }
}

TEST_CASE_FIXTURE(Reviewing, "whoever steps away is marked, and still hears where the leader is") {
  const json others = first_sent_to(ann, send(bob, in::FollowReview{false}))["others"];
  CHECK(others[0]["stepped_away"] == true);
  CHECK(others[1] == json{{"player", 3}, {"name", "Cy"}});
  CHECK(types_sent_to(bob, send(ann, in::ShowInReview{})) == "review_shown");
  const Outbox back = send(bob, in::FollowReview{true});
  CHECK_FALSE(first_sent_to(ann, back)["others"][0].contains("stepped_away"));
}

TEST_CASE_FIXTURE(Reviewing, "a spectator points at hexes, corners and edges") {
  for (const char* place : {"0,0", "0,0,N", "0,0,NE"})
    CHECK(first_sent_to(bob, send(cy, in::PointInReview{place})) ==
          json{{"type", "review_pointed"}, {"player", 3}, {"place", place}});
  CHECK(refusal_of(cy, in::PointInReview{"40,40"}) == "bad_message");
}

TEST_CASE_FIXTURE(Reviewing, "anyone takes the lead, and only the leader hands it over") {
  CHECK(refusal_of(bob, in::LeadReview{cy.player.id}) == "not_leader");
  CHECK(refusal_of(ann, in::LeadReview{99}) == "not_reviewing");
  send(ann, in::LeadReview{cy.player.id});
  CHECK(leader() == "Cy");
  send(bob, in::LeadReview{});
  CHECK(leader() == "Bob");

  const Outbox too_late = send(cy, in::ShowInReview{{.position = 0}});
  CHECK(first_sent_to(cy, too_late)["view"]["position"] == 2);
  CHECK(types_sent_to(ann, too_late).empty());
}

TEST_CASE_FIXTURE(Reviewing, "a leader who leaves passes the lead on at once") {
  SUBCASE("to whoever came first") {
    send(ann, in::LeaveReview{});
    CHECK(leader() == "Bob");
  }
  SUBCASE("to a follower, before someone who has stepped away") {
    send(bob, in::FollowReview{false});
    send(ann, in::Leave{});
    CHECK(leader() == "Cy");
  }
  SUBCASE("unless they are still here on another device") {
    send(anns_phone, in::Join{});
    send(anns_phone, in::JoinReview{});
    CHECK(types_sent_to(ann, send(anns_phone, in::ShowInReview{})) == "review_shown");
    send(ann, in::LeaveReview{});
    CHECK(leader() == "Ann");
  }
  SUBCASE("as does a spectator who is shut out") {
    send(cy, in::LeadReview{});
    const Sender& host = table.stored_room().host == ann.player.id ? ann : bob;
    send(host, in::ChangeSettings{.spectators = false});
    CHECK(leader() == "Ann");
  }
  SUBCASE("and the last one ends the review") {
    for (const Sender& sender : {ann, bob}) send(sender, in::LeaveReview{});
    send(cy, in::Leave{});
    CHECK(table.review() == nullptr);
  }
}

TEST_CASE_FIXTURE(Reviewing, "a leader whose socket closes keeps the lead for the grace period") {
  CHECK(first_sent_to(bob, table.disconnect(ann.connection, now))["leader_connected"] == false);
  wait(59s);
  CHECK(leader() == "Ann");

  SUBCASE("and comes back to where they were") {
    send(anns_phone, in::Join{});
    const auto sent = sent_to(anns_phone, send(anns_phone, in::JoinReview{}).messages);
    CHECK(sent.at(0)["leader_connected"] == true);
    CHECK(sent.at(1)["view"]["position"] == 2);
    wait(1h);
    CHECK(leader() == "Ann");
  }
  SUBCASE("and no longer, even if they are back in the room") {
    send(anns_phone, in::Join{});
    CHECK(table.next_deadline(now) == now + 1s);
    wait(1s);
    CHECK(leader() == "Bob");
  }
  SUBCASE("after which a review with nobody in it ends") {
    for (const Sender& sender : {bob, cy}) send(sender, in::LeaveReview{});
    CHECK(leader() == "Ann");
    wait(1s);
    CHECK(table.review() == nullptr);
  }
}

TEST_CASE_FIXTURE(Finished, "twenty spectators fill a review, but a player still gets in") {
  for (int number = 100; number < 120; ++number) {
    const Sender spectator{static_cast<ConnectionId>(number), {number, "Fan"}};
    send(spectator, in::Join{});
    send(spectator, in::JoinReview{});
  }
  CHECK(refusal_of(cy, in::JoinReview{}) == "review_full");
  CHECK(refusal_of(ann, in::JoinReview{}) == "none");
}

TEST_CASE_FIXTURE(Finished, "each connection of a spectator takes a place in a review") {
  const auto tab = [](int number) {
    return Sender{static_cast<ConnectionId>(number), {100, "Fan"}};
  };
  for (int number = 100; number <= 120; ++number) send(tab(number), in::Join{});
  for (int number = 100; number < 120; ++number) send(tab(number), in::JoinReview{});
  CHECK(refusal_of(tab(120), in::JoinReview{}) == "review_full");
  CHECK(refusal_of(tab(119), in::JoinReview{}) == "none");
}

TEST_CASE_FIXTURE(Finished, "a crowd hears of a new leader only after a while") {
  for (int number = 100; number < 120; ++number)
    send(Sender{static_cast<ConnectionId>(number), {number, "Fan"}}, in::Join{});
  wait(2s);
  CHECK(types_sent_to(bob, send(cy, in::JoinReview{})).empty());
  CHECK(first_sent_to(bob, table.tick(now + 2s))["review_leader"]["name"] == "Cy");
}

}  // namespace
}  // namespace hexhold::server
