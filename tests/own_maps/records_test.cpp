// The map in a record.

#include "tests/own_maps/support.hpp"

namespace hexhold::test {
namespace {

/// The first turns of a game between two bots.
Json simulated_on(const Json& file) {
  const TempFolder folder;
  const Finished run = run_hexhold(
      {"simulate", "--map", "-", "--players", "2", "--max-turns", "4", "--records", folder.path()},
      {.input = file.dump()});
  REQUIRE_MESSAGE(run.exit_code == 0, run.err);
  return Json::parse(read_file(folder / "000000.json"));
}

TEST_CASE("`simulate` records a map of land, and `replay` and `suggest` read it") {
  const Json record = simulated_on(wide_map());
  CHECK(record.at("map").at("name") == "Wide Acre");
  CHECK(record.at("options").at("points_to_win") == 7);
  for (const Words& command : {Words{"replay", "-"}, Words{"suggest", "-", "--seat", "0"}}) {
    const Finished run = run_hexhold(command, {.input = record.dump()});
    CHECK_MESSAGE(run.exit_code == 0, run.err);
  }
}

TEST_CASE_FIXTURE(Studio, "notes that only look like a map or its fields are passed over") {
  const Json plain = idle_game(3);
  const std::string code = reviewer.upload(plain);
  for (const Json& note : {Json("the usual"), Json{{"format", "png"}}, Json::array({1})}) {
    Json record = plain;
    record["map"] = record["board"]["points"] = record["board"]["start"] = note;
    CHECK(reviewer.upload(record) == code);
  }
}

TEST_CASE_FIXTURE(Studio, "an uploaded map's name is cleaned, and a bad map says that it is one") {
  const Json record = simulated_on(wide_map());
  const auto with = [&](const char* field, const Json& value) {
    Json changed = record;
    changed["map"][field] = value;
    return changed;
  };
  const std::string code = reviewer.upload(with("name", " <b>Two\nLines</b> "));
  CHECK(reviewer.get(route(code, "heading")).at("own_map").at("name") == "<b>Two Lines</b>");
  CHECK(reviewer.upload(reviewer.get(route(code, "record"))) == code);

  const auto check_refused = [&](const Json& bad) {
    const Page page = reviewer.post("uploads", bad.dump());
    CHECK(page.status == 400);
    CHECK_MESSAGE(page.body.starts_with("The map in this record can't be used. "), page.body);
  };
  check_refused(with("name", std::string(65, 'x')));
  check_refused(with("hexes", 3));
  check_refused(with("pools", Json::array()));
  check_refused(with("min_seats", 3));
  server.restart_with({"--max-map-hexes", "20"});
  check_refused(record);
  server.restart_with({"--max-map-bytes", "1024"});
  check_refused(record);
}

TEST_CASE_FIXTURE(Studio, "a seed is checked against the record's map") {
  Table table = table_on(server, save_map(server, ann, land_map()), "classic");
  table.start().abandon();
  Json record = table.replayed_record(server);
  std::ranges::reverse(record["map"]["pools"][0]["terrains"].get_ref<Json::array_t&>());
  CHECK(reviewer.post("uploads", record.dump()).body ==
        "The board did not come from the record's seed.\n");
}

TEST_CASE_FIXTURE(Studio, "an uploaded map counts against the quota for uploads") {
  server.restart_with({"--max-upload-bytes", "15000"});
  const Json record = simulated_on(wide_map());
  Json padded = record;
  while (padded["map"]["pools"].size() < 150) padded["map"]["pools"].push_back(Json::object());
  CHECK(reviewer.post("uploads", padded.dump()).status == 403);
  reviewer.upload(record);
}

TEST_CASE_FIXTURE(Studio, "a sea board that came with no map is that of its rematches too") {
  for (const char* variant : {"seafarers", "cities_knights"}) {
    CAPTURE(variant);
    Table table = table_on(server, save_map(server, ann, sea_map()), variant);
    table.start().play(4);
    table.abandon();
    Json record = table.replayed_record(server);
    record.erase("map");
    record.erase("seed");

    const Json played_on = record_played_on(*this, reviewer.upload(record), 2);
    CHECK(run_hexhold({"replay", "-"}, {.input = played_on.dump()}).exit_code == 0);
    ann.reconnect(server);
    ann.join(ann.room.at("code"));
    ann.join(ann.order("rematch").at("rematch"));
    const Json& hexes = record.at("board").at("hexes");
    CHECK(ann.room.at("preview").at("board").at("hexes") == hexes);

    // Such a map has no id, and an empty one keeps it.
    ann.order("configure", plan_on({{"id", ""}, {"version", 0}}, variant, 2));
    CHECK(ann.room.at("preview").at("board").at("hexes") == hexes);
  }
}

TEST_CASE_FIXTURE(Studio, "a sea board that came with no map is held to the limit on hexes") {
  Table table = table_on(server, save_map(server, ann, sea_map()), "seafarers");
  table.start().abandon();
  Json record = table.replayed_record(server);
  record.erase("map");
  record.erase("seed");
  server.restart_with({"--max-map-hexes", "20"});
  CHECK(contains(reviewer.post("uploads", record.dump()).body, "may have 20 at most"));
}

TEST_CASE_FIXTURE(Studio, "a game on a built-in sea map is played on without a copy") {
  CHECK_FALSE(record_played_on(*this, reviewer.upload(bot_game("seafarers")), 2).contains("map"));
}

}  // namespace
}  // namespace hexhold::test
