#include <doctest/doctest.h>

#include "protocol/record/gzip.hpp"
#include "tests/review/support.hpp"

namespace hexhold::test {
namespace {

Words field_of_players(const Json& heading, const char* field) {
  Words values;
  for (const Json& player : heading.at("players")) values.push_back(player.at(field));
  return values;
}

TEST_CASE_FIXTURE(Studio, "a record is kept once for each player, however it was saved") {
  const Json record = idle_game(20);
  const std::string code = reviewer.upload(record);
  server.restart();
  CHECK(Json::parse(reviewer.post("uploads", protocol::gzip(record.dump(4))).body)["code"] == code);
  CHECK(reviewer.get("history")["games"].size() == 1);

  CHECK(reviewer.upload(first_moves(record, 19)) != code);
  const Guest bob{server, "Bob"};
  CHECK(Reviewer{server, bob.token}.upload(record) != code);

  Json longer = record;
  longer["moves"].push_back({{"seat", 0}, {"type", "build_road"}, {"edge", "9,9,W"}});
  CHECK(reviewer.post("uploads", longer.dump()).status == 400);
}

TEST_CASE_FIXTURE(Studio, "only its uploader deletes an upload, and a lobby made from it closes") {
  Table table{server, {"Bob", "Cy"}};
  table.start().abandon();
  const Reviewer bob{server, table[0].token};
  const std::string code = reviewer.upload(idle_game(20));
  reviewer.analysis(code);
  ann.join(branch(reviewer, code, "position=12"));

  CHECK(Reviewer{server}.remove("uploads/" + code).status == 401);
  CHECK(bob.remove("uploads/" + code).status == 403);
  CHECK(bob.remove("uploads/" + table.code).status == 403);
  CHECK(reviewer.page("uploads/" + code).status == 405);
  CHECK(reviewer.get(route(code, "heading")) == reviewer.get(route(code, "replay"))["game"]);

  CHECK(reviewer.remove("uploads/" + code).status == 204);
  CHECK(ann.expect("left").contains("reason"));
  CHECK(reviewer.remove("uploads/" + code).status == 404);
  CHECK(reviewer.get("history")["games"].empty());
  for (const std::string part : {"heading", "replay", "analysis", "advice?move=1"})
    CHECK(reviewer.page(route(code, part)).status == 404);
  CHECK(reviewer.upload(idle_game(20)) != code);
}

TEST_CASE("uploads have a quota for each player and one for all, which deleting frees") {
  const Server server{
      {"--no-rate-limits", "--max-upload-bytes", "30000", "--max-all-upload-bytes", "45000"}};
  const Guest first{server, "Ann"};
  const Guest second{server, "Bob"};
  const Reviewer ann{server, first.token};
  const Reviewer bob{server, second.token};
  const auto fill_up = [](const Reviewer& reviewer) {
    Page page = reviewer.post("uploads", idle_game(0).dump());
    for (int moves = 1; moves < 20 && page.status == 200; ++moves)
      page = reviewer.post("uploads", idle_game(moves).dump());
    CHECK(page.status == 403);
    return page.body;
  };

  CHECK(contains(ann.post("uploads", idle_game(1500).dump()).body, "no space for that record"));
  CHECK(contains(fill_up(ann), "Delete one first"));
  CHECK(contains(fill_up(bob), "no space for that record"));
  CHECK_FALSE(bob.get("history")["games"].empty());

  const std::string kept = ann.upload(idle_game(1));
  CHECK(ann.remove("uploads/" + kept).status == 204);
  CHECK(ann.upload(idle_game(1)) != kept);
}

TEST_CASE_FIXTURE(Studio, "an upload's names are cleaned, and one that is a colour gets it") {
  Json record = idle_game(0);
  record["players"] =
      R"([{"name": " Ann\u001b\u202e "}, {"name": "\u200b"}, {"name": "White"}])"_json;
  const std::string code = reviewer.upload(record);
  const Json heading = reviewer.get(route(code, "heading"));
  CHECK(field_of_players(heading, "name") == Words{"Ann", "#2", "White"});
  CHECK(field_of_players(heading, "color") == Words{"red", "blue", "white"});
  CHECK(reviewer.upload(reviewer.get(route(code, "record"))) == code);

  tamper(server, "UPDATE seats SET name = 'Ann' || char(27) WHERE seat = 0");
  CHECK(reviewer.get(route(code, "heading")) == heading);
}

TEST_CASE_FIXTURE(Studio, "a refusal numbers moves as the review does, and replay as the file") {
  Json record = idle_game(20);
  std::string upload_says;
  std::string replay_says;
  SUBCASE("an impossible die") {
    record["moves"][12]["chance"] = {7, 1};
    upload_says = "move 13 is illegal: a chance value is impossible";
    replay_says = "move 12 is illegal: a chance value is impossible";
  }
  SUBCASE("a move that cannot be read") {
    record["moves"][12]["chance"] = 7;
    upload_says = "move 13 cannot be read: moves[12].chance must be a list.";
    replay_says = "-: moves[12].chance must be a list.";
  }
  CHECK(reviewer.post("uploads", record.dump()).body == upload_says + '\n');
  CHECK(run_hexhold({"replay", "-"}, {.input = record.dump()}).err == replay_says + '\n');
}

TEST_CASE_FIXTURE(Studio, "G5 an upload and a game played on from it keep the record's revision") {
  for (const int revision : {1, 2}) {
    CAPTURE(revision);
    Json record = idle_game(14);
    record["rules"] = revision;
    const std::string code = reviewer.upload(record);
    CHECK(reviewer.get(route(code, "record")).value("rules", 1) == revision);
    CHECK(record_played_on(*this, code, 14).value("rules", 1) == revision);
  }
}

}  // namespace
}  // namespace hexhold::test
