// A review that the table shares, over real sockets.

#include <doctest/doctest.h>

#include "tests/server/support/guest.hpp"

namespace hexhold::test {
namespace {

TEST_CASE("a follower gets each position within the rate limits, and then the lead") {
  const Server server{{"--bot-delay", "0", "--grace", "0.2"}};
  Table table{server, {"Ann", "Bo", "Cy"}};
  table.start().play(10);
  table.abandon();
  table.catch_up();
  Guest& ann = table[0];
  Guest& bo = table[1];

  const Json join{{"type", "join_review"}, {"view", {{"position", 4}}}};
  for (Guest* guest : {&ann, &bo}) {
    CHECK(guest->ask(join, "reviewers")["leader"]["name"] == "Ann");
    CHECK(guest->expect("review_shown")["view"]["position"] == 4);
  }
  CHECK(ann.expect("reviewers")["others"][0]["name"] == "Bo");

  for (int step = 0; step < 100; ++step)
    ann.send({{"type", "show_in_review"}, {"view", {{"position", step % 10}}}});
  for (int step = 0; step < 100; ++step)
    CHECK(bo.expect("review_shown")["view"]["position"] == step % 10);
  bo.ask({{"type", "point_in_review"}, {"place", "0,0"}}, "review_pointed");
  CHECK(ann.expect("review_pointed")["place"] == "0,0");

  ann.hang_up();
  CHECK(bo.expect("reviewers")["leader_connected"] == false);
  CHECK(bo.expect("reviewers")["leader"]["name"] == "Bo");
  CHECK(table[2].hears_nothing());
  CHECK(table[2].room["review_leader"]["name"] == "Bo");
}

}  // namespace
}  // namespace hexhold::test
