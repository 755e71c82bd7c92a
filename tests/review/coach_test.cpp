#include <doctest/doctest.h>

#include <algorithm>

#include "tests/review/support.hpp"

namespace hexhold::test {
namespace {

std::string retry_route(const std::string& code, const Json& move) {
  return route(code, "retry?move=" + move.dump());
}

Json try_move(const Reviewer& reviewer, const std::string& code, const Json& number,
              const Json& move) {
  const Page page = reviewer.post(retry_route(code, number), move.dump());
  REQUIRE_MESSAGE(page.status == 200, page.body);
  return Json::parse(page.body);
}

/// A seat's mistakes, that of its set-up included.
Json all_mistakes(const Json& report) {
  Json mistakes = report["mistakes"];
  if (report["opening"].contains("mistake")) mistakes.push_back(report["opening"]["mistake"]);
  return mistakes;
}

TEST_CASE_FIXTURE(Studio, "in every game, a report's mistakes can be tried again and mended") {
  for (const std::string& variant : variants()) {
    CAPTURE(variant);
    const Json record = first_moves(bot_game(variant), 100);
    const std::string code = reviewer.upload(record);
    const Json reports = reviewer.analysis(code)["reports"];
    REQUIRE(reports.size() == record["players"].size());

    int tried = 0;
    for (std::size_t seat = 0; seat < reports.size(); ++seat) {
      CHECK(reports[seat]["mistakes"].size() <= 3);
      CHECK(reports[seat]["decisions"] > 0);
      int listed_cost = 0;
      for (const Json& mistake : all_mistakes(reports[seat])) {
        const Json& made = record["moves"][mistake["move"].get<std::size_t>() - 1];
        CHECK(made["seat"] == seat);
        CHECK(made["type"] == mistake["played"]["type"]);
        listed_cost += mistake["cost"].get<int>();

        const Json again = try_move(reviewer, code, mistake["move"], mistake["played"]);
        CHECK(again == Json{{"grade", "same"},
                            {"cost", mistake["cost"]},
                            {"played_cost", mistake["cost"]},
                            {"best", mistake["better"]},
                            {"reason", mistake["reason"]}});
        CHECK(try_move(reviewer, code, mistake["move"], mistake["better"])["grade"] == "best");
        ++tried;
      }
      CHECK(listed_cost <= reports[seat]["cost"]);
    }
    CHECK(tried > 0);
  }
}

TEST_CASE_FIXTURE(Studio, "a placement lists every corner that was open, and tries follow it") {
  Json record = idle_game(0);
  const std::string idle = reviewer.upload(idle_game(1));
  const Json corners = reviewer.analysis(idle)["reports"][0]["opening"]["placements"][0]["corners"];
  REQUIRE(corners.size() == 54);
  const auto settle = [&](std::size_t rank) {
    return Json{{"type", "build_settlement"}, {"corner", corners[rank]["corner"]}};
  };
  record["moves"].push_back(settle(30));
  record["moves"][0]["seat"] = 0;

  const std::string code = reviewer.upload(record);
  const Json opening = reviewer.analysis(code)["reports"][0]["opening"];
  CHECK(opening["placements"] ==
        Json::array({{{"move", 1}, {"corner", corners[30]["corner"]}, {"corners", corners}}}));
  CHECK(opening["grade"] != "excellent");
  CHECK(opening["mistake"]["better"] == settle(0));
  CHECK(try_move(reviewer, code, 1, settle(0))["grade"] == "best");
  CHECK(try_move(reviewer, code, 1, settle(12))["grade"] == "better");
  CHECK(try_move(reviewer, code, 1, settle(53))["grade"] == "worse");
}

TEST_CASE_FIXTURE(Studio, "other dice change the luck in a report, and no verdict before them") {
  const auto reports_after = [&](int first, int second) {
    Json record = first_moves(bot_game("classic"), 12);
    record["moves"].push_back({{"seat", 0}, {"type", "roll"}, {"chance", {first, second}}});
    return reviewer.analysis(reviewer.upload(record));
  };
  const Json six = reports_after(3, 3);
  const Json nine = reports_after(4, 5);
  int compared = 0;
  for (std::size_t seat = 0; seat < 3; ++seat) {
    CHECK(six["reports"][seat]["opening"] == nine["reports"][seat]["opening"]);
    CHECK(six["reports"][seat]["cost"] == nine["reports"][seat]["cost"]);
    const int lead = six["chances"][13][seat].get<int>() - nine["chances"][13][seat].get<int>();
    if (std::abs(lead) < 10) continue;
    CHECK((six["reports"][seat]["luck"] > nine["reports"][seat]["luck"]) == (lead > 0));
    ++compared;
  }
  CHECK(compared > 0);
}

TEST_CASE_FIXTURE(Studio, "a retry shows what the seat saw, and a try shows no luck") {
  Json record = bot_game("classic");
  std::size_t purchase = 0;
  while (record["moves"].at(purchase)["type"] != "buy_card") ++purchase;
  record = first_moves(record, purchase + 1);
  const Json buyer = record["moves"][purchase]["seat"];

  std::vector<Json> verdicts;
  for (const std::string card : {"knight", "chapel"}) {
    record["moves"][purchase]["chance"] = {card};
    const std::string code = reviewer.upload(record);
    const Json retry = reviewer.get(retry_route(code, purchase + 1));
    CHECK(retry["seat"] == buyer);
    CHECK(retry["view"] ==
          views_of(reviewer.get(route(code, "replay?as=" + buyer.dump()))).at(purchase));
    const auto listed = [&](const char* type) {
      return std::ranges::any_of(retry["legal"],
                                 [&](const Json& move) { return move["type"] == type; });
    };
    CHECK(listed("buy_card"));
    CHECK_FALSE(listed("offer_trade"));
    verdicts.push_back({try_move(reviewer, code, purchase + 1, {{"type", "buy_card"}}),
                        try_move(reviewer, code, purchase + 1, {{"type", "end_turn"}})});
  }
  CHECK(verdicts[0] == verdicts[1]);
}

TEST_CASE_FIXTURE(Studio, "answers to an offer are judged though the seat gave none") {
  Json record = bot_game("classic");
  std::size_t answer = 0;
  while (record["moves"].at(answer)["type"] != "accept_trade") ++answer;
  const Json accept = record["moves"][answer];
  record = first_moves(record, answer);
  record["moves"].push_back({{"seat", accept["seat"]}, {"type", "resign"}});
  const std::string code = reviewer.upload(record);

  const auto best_after = [&](const char* type) {
    return try_move(reviewer, code, answer + 1,
                    {{"type", type}, {"offer", accept["offer"]}})["best"];
  };
  CHECK(best_after("accept_trade") == best_after("decline_trade"));
}

TEST_CASE_FIXTURE(Studio, "a try that is illegal, unreadable or no real move is refused") {
  const std::string code = reviewer.upload(idle_game(14));
  const auto refusal_of = [&](int move, const std::string& body) {
    const Page page = reviewer.post(retry_route(code, move), body);
    CHECK(page.status == 400);
    return Json::parse(page.headers.at("Hexhold-Text"))["key"].get<std::string>();
  };
  CHECK(refusal_of(13, R"({"type": "end_turn"})") == "classic.roll_first");
  CHECK(refusal_of(13, R"({"type": "resign"})") == "coach.not_judged");
  CHECK(refusal_of(13, R"({"type": "roll", "chance": [3, 3]})").starts_with("input."));
  CHECK(refusal_of(13, "{").starts_with("input."));
  CHECK(refusal_of(0, R"({"type": "roll"})") == refusal_of(99, R"({"type": "roll"})"));

  Table table{server, {"Bob", "Cy"}};
  table.start().play(2);
  CHECK(reviewer.page(retry_route(table.code, 1)).status == 403);
  CHECK(reviewer.post(retry_route(table.code, 1), R"({"type": "roll"})").status == 403);
}

TEST_CASE_FIXTURE(Studio,
                  "nobody is blamed for a move of the timer, a stand-in or an earlier holder") {
  int uploads = 0;
  const auto decisions_after = [&](const std::string& sql) {
    Json record = idle_game(12);
    record["players"][0]["name"] = "Ann " + std::to_string(++uploads);  // Or it is the same upload.
    const std::string code = reviewer.upload(record);
    if (!sql.empty()) tamper(server, sql);
    const Json report = reviewer.analysis(code)["reports"][0];
    CHECK(report["opening"]["placements"].size() == 2);
    return report["decisions"];
  };
  const auto event = [](int number, int moves, const std::string& kind) {
    return "INSERT INTO seat_history (room, number, moves, seat, kind, name) SELECT max(id), " +
           std::to_string(number) + ", " + std::to_string(moves) + ", 0, '" + kind +
           "', 'Zed' FROM rooms;";
  };
  // The first seat makes the moves 1, 2, 11 and 12.
  CHECK(decisions_after("") == 4);
  CHECK(decisions_after("INSERT INTO time_outs (room, move) SELECT max(id), 2 FROM rooms") == 3);
  CHECK(decisions_after(event(0, 0, "bot_stepped_in") + event(1, 1, "player_returned")) == 3);
  CHECK(decisions_after(event(0, 1, "missed_deadline") + event(1, 11, "bot_stepped_out")) == 2);
  CHECK(decisions_after(event(0, 11, "taken_over")) == 1);
}

}  // namespace
}  // namespace hexhold::test
