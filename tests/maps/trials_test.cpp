#include <memory>

#include "tests/maps/drafts.hpp"

namespace hexhold::test {
namespace {

using Json = nlohmann::json;

/// Its games are over in a few turns.
Json quick_draft() {
  Json draft = land_draft(4, 3);
  draft["points"] = 3;
  return draft;
}

Page try_out(const Server& server, const std::string& query = "variant=classic&seats=2",
             const Json& draft = quick_draft()) {
  return fetch(server.port(), "/api/map-trials?" + query, {}, "POST", draft.dump());
}

/// A client that waits for a trial hundreds of times as long as that of `quick_draft`.
class LongTrial {
 public:
  explicit LongTrial(const Server& server) : connection_{server.port()} {
    Json draft = land_draft(10, 15);
    draft.update({{"max_seats", 8}, {"points", 20}});
    const std::string body = draft.dump();
    connection_.send(
        "POST /api/map-trials?variant=cities_knights&seats=8 HTTP/1.1\r\nHost: localhost\r\n"
        "Connection: close\r\nContent-Length: " +
        std::to_string(body.size()) + "\r\n\r\n" + body);
  }

  bool is_answered() { return connection_.is_over(); }

 private:
  RawConnection connection_;
};

TEST_CASE("a trial plays the games that simulate would, a batch for each seed") {
  const Server server{{"--max-trials", "1"}};
  std::vector<Json> trials;
  for (const std::string batch : {"0", "1"}) {
    const Page page = try_out(server, "variant=classic&seats=3&batch=" + batch);
    REQUIRE_MESSAGE(page.status == 200, page.body);
    trials.push_back(Json::parse(page.body));
    const Json simulated =
        Json::parse(run_hexhold({"simulate", "--map", "-", "--bots", "normal,normal,normal",
                                 "--games", "20", "--seed", batch, "--max-turns", "300", "--json"},
                                {.input = quick_draft().dump()})
                        .out);
    CHECK(trials.back()["games"] == 20);
    CHECK(trials.back()["finished"] == 20);
    CHECK(trials.back()["turns"] == simulated["turns"]);
    CHECK(trials.back()["wins"] == simulated["wins_by_seat"]);
  }
  CHECK(trials[0] != trials[1]);
}

TEST_CASE("a trial of long games plays fewer, and counts those that it stops") {
  Json draft = land_draft(2, 4);
  draft.update({{"max_seats", 3}, {"points", 16}});
  draft["pools"][0] = {{"terrains", std::vector<std::string>(8, "forest")},
                       {"numbers", {2, 2, 2, 12, 12, 12, 3, 11}}};
  const Page page = try_out(Server{}, "variant=classic&seats=3", draft);
  REQUIRE_MESSAGE(page.status == 200, page.body);
  const Json trial = Json::parse(page.body);
  CHECK(trial["games"] == 14);
  CHECK(trial["finished"] == 0);
}

TEST_CASE("a trial is refused for a map, a game or seats that don't go together") {
  const Server server;
  for (const char* query :
       {"seats=2", "variant=chess&seats=2", "variant=classic", "variant=classic&seats=5",
        "variant=seafarers&seats=2", "variant=classic&seats=2&batch=-1"}) {
    CAPTURE(query);
    CHECK(try_out(server, query).status == 400);
  }
  CHECK(contains(try_out(server, "variant=classic&seats=2", land_draft(1, 1)).body, "two hexes"));
}

TEST_CASE("a host can turn trials off") {
  const Server server{{"--max-trials", "0"}};
  const Page page = try_out(server);
  CHECK(page.status == 429);
  CHECK(contains(page.body, "does not try out"));
}

TEST_CASE("a trial past the limit is refused, until another's client hangs up") {
  const Server server{{"--no-rate-limits", "--max-trials", "2"}};
  std::array<std::unique_ptr<LongTrial>, 2> running;
  wait_until("both trials run", [&] {
    // One is refused if it comes while the probe has its place.
    for (auto& trial : running)
      if (!trial || trial->is_answered()) trial = std::make_unique<LongTrial>(server);
    return try_out(server).status == 429;
  });
  CHECK(post_to_checks(server, quick_draft().dump()).status == 200);

  running[1].reset();
  wait_until("its place is free", [&] { return try_out(server).status == 200; });
  CHECK_FALSE(running[0]->is_answered());
}

TEST_CASE("an address has one trial at a time, which leaves a place for another") {
  const Server server{{"--max-trials", "2", "--trusted-proxy", "127.0.0.1"}};
  std::unique_ptr<LongTrial> running;
  wait_until("a second trial is refused", [&] {
    // The long one is refused if it comes while the probe runs.
    if (!running || running->is_answered()) running = std::make_unique<LongTrial>(server);
    const Page second = try_out(server);
    return second.status == 429 && contains(second.body, "trying out other maps");
  });
  const Page from_elsewhere =
      fetch(server.port(), "/api/map-trials?variant=classic&seats=2",
            {{"X-Forwarded-For", "192.0.2.1"}}, "POST", quick_draft().dump());
  CHECK(from_elsewhere.status == 200);
  CHECK_FALSE(running->is_answered());

  running.reset();
  wait_until("the address may try again", [&] { return try_out(server).status == 200; });
}

}  // namespace
}  // namespace hexhold::test
