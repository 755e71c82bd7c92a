// What the server tells the editor about a map.

#include <set>

#include "protocol/maps/map_json.hpp"
#include "protocol/maps/map_reading.hpp"
#include "protocol/record/gzip.hpp"
#include "rules/maps/built_in.hpp"
#include "tests/maps/drafts.hpp"
#include "tests/maps/samples.hpp"

namespace hexhold::test {
namespace {

using Json = nlohmann::json;

/// Each problem in a line: its key, its counts, its pool, and its places or how many they are.
Words problems_in(const Json& report) {
  Words lines;
  for (const Json& problem : report.at("problems")) {
    const auto key = problem["text"]["key"].get<std::string>();
    std::string line =
        (problem["is_warning"] == true ? "warning " : "") + key.substr(key.find('.') + 1);
    for (const Json& argument : problem["text"].value("args", Json::array()))
      line += ' ' + (argument.is_string() ? argument : argument["message"]).get<std::string>();
    if (problem.contains("pool")) line += " in pool " + problem["pool"].dump();
    const auto places = problem["places"].get<Words>();
    if (places.size() > 3)
      line += " at " + std::to_string(places.size()) + " places";
    else
      for (const std::string& place : places) line += " @" + place;
    lines.push_back(line);
  }
  return lines;
}

bool can_be_saved(const Json& draft) {
  try {
    std::ignore = protocol::read_map_file(draft.dump());
    return true;
  } catch (const protocol::BadInput&) {
    return false;
  }
}

struct Editor {
  /// Also checks that a file is refused just when its report has more than warnings.
  std::string problems(const Json& draft) const {
    std::string all;
    bool has_error = false;
    for (const std::string& line : problems_in(report_of(server, draft))) {
      all += (all.empty() ? "" : "; ") + line;
      has_error = has_error || !line.starts_with("warning");
    }
    CHECK(can_be_saved(draft) != has_error);
    return all;
  }

  /// Those of a draft with these fields changed, and these hexes painted.
  std::string problems(Json draft, const char* fields, const char* hexes = "[]") const {
    draft.merge_patch(Json::parse(fields));
    for (const Json& hex : Json::parse(hexes)) {
      auto& all = draft["hexes"].get_ref<Json::array_t&>();
      std::erase_if(all, [&](const Json& other) { return other["at"] == hex["at"]; });
      all.push_back(hex);
    }
    return problems(draft);
  }

  Server server;
  Json land = land_draft(5, 4);
  Json sea = sea_draft();
};

Json game_in(const Json& report, std::string_view variant) {
  for (const Json& game : report.at("games"))
    if (game["variant"] == variant) return game;
  return nullptr;
}

TEST_CASE_FIXTURE(Editor,
                  "a sound map's report has its filled file, its games and a deal by seed") {
  const Json report = report_of(server, land, 5);
  CHECK(report["problems"].empty());
  CHECK(report["file"]["pools"][0]["terrains"].size() == 20);
  CHECK(report["board"]["hexes"].size() == 20);
  CHECK(report["board"].contains("robber"));
  CHECK(report_of(server, report["file"], 5) == report);
  CHECK(report_of(server, land, 6)["board"] != report["board"]);

  CHECK(game_in(report, "classic") == Json{{"variant", "classic"},
                                           {"min_seats", 2},
                                           {"max_seats", 4},
                                           {"usual_seats", 4},
                                           {"points", 10}});
  CHECK(game_in(report, "cities_knights")["points"] == 12);
  CHECK_FALSE(game_in(report, "thermonuclear").contains("points"));
  CHECK(game_in(report, "seafarers")["max_seats"] == 0);
  CHECK(contains(game_in(report, "seafarers")["refusal"]["message"].get<std::string>(), "sea"));
  CHECK(game_in(report_of(server, sea), "seafarers")["max_seats"] == 4);
}

TEST_CASE_FIXTURE(Editor, "a map's problems come all at once, and without a board") {
  sea["pools"][0] = {{"terrains", Words(17, "forest")}};
  sea.merge_patch({{"robber", "5,0"}, {"pirate", "0,0"}, {"points", nullptr}});
  sea["harbors"] = Json::parse(R"([{"edge": "1,1,W"}, {"edge": "0,0,W"}, {"edge": "9,9,NE"}])");
  CHECK(problems(sea) ==
        "harbor_inland @9,9,NE @1,1,W; pool_terrains 17 20 in pool 0 at 20 places; robber @5,0; "
        "pirate @0,0; needs_points");
  const Json report = report_of(server, sea);
  CHECK(report["games"].empty());
  CHECK_FALSE(report.contains("board"));
}

TEST_CASE_FIXTURE(Editor, "the report says what is wrong with the hexes") {
  CHECK(problems(land_draft(0, 0)) == "empty");
  CHECK(problems(land_draft(1, 1)) == "too_little_land");
  CHECK(problems(land_draft(100, 1)) == "too_spread_out 384 512");
  CHECK(problems(land, "{}", R"([{"at": "0,0"}, {"at": "1,0", "pool": 1}])") ==
        "needs_terrain @0,0 @1,0");
  CHECK(
      problems(
          land, "{}",
          R"([{"at": "0,0", "terrain": "hills"}, {"at": "1,0", "terrain": "desert", "number": 4}])") ==
      "needs_number @0,0; takes_no_number @1,0");
  CHECK(problems(land, "{}", R"([{"at": "<b>", "terrain": "desert"}])") == "unreadable");
  CHECK(problems(
            land, "{}",
            R"([{"at": "0,0", "terrain": "gold", "pool": 0}, {"at": "4,3", "terrain": "fog"}])") ==
        "needs_sea @0,0 @4,3");

  Json barren = land;
  barren["pools"][0]["terrains"] = Words(20, "desert");
  CHECK(problems(barren) == "barren");
  sea["hexes"].push_back(sea["hexes"].back());
  CHECK(problems(sea) == "hex_twice @5,3");
}

TEST_CASE_FIXTURE(Editor, "the report says which pool does not add up, and by how much") {
  const auto* const two = R"([{"at": "0,0", "pool": 1}, {"at": "1,0", "pool": 1}])";
  const auto with_pool = [&](const char* pool, const char* hexes) {
    sea["pools"][1] = Json::parse(pool);
    return problems(sea, "{}", hexes);
  };
  CHECK(with_pool(R"({"terrains": ["hills"]})", two) == "pool_terrains 1 2 in pool 1 @0,0 @1,0");
  CHECK(with_pool(R"({"terrains": ["hills", "desert"], "numbers": [4, 5]})", two) ==
        "pool_numbers 2 1 in pool 1 @0,0 @1,0");
  CHECK(with_pool(R"({"terrains": ["hills", "fog"], "numbers": [4]})", two) ==
        "pool_holds_fog in pool 1 @0,0 @1,0");
  CHECK(with_pool(R"({"terrains": ["desert"]})", R"([{"at": "0,0", "number": 4, "pool": 1}])") ==
        "number_on_dealt in pool 1 @0,0");
  sea["robber"] = "0,0";
  sea["harbors"] = Json::parse(R"([{"edge": "1,0,NE"}])");
  CHECK(with_pool(R"({"terrains": ["desert", "sea"]})", two) == "may_be_sea @1,0 @0,0");

  const auto* const fog = R"([{"at": "6,0", "terrain": "fog"}])";
  CHECK(problems(sea_draft(), R"({"fog": null})", fog) == "fog_terrains 0 1 @6,0");
  CHECK(problems(sea_draft(), R"({"fog": {"automatic": false, "terrains": ["gold"]}})", fog) ==
        "fog_numbers 0 1 @6,0");
}

TEST_CASE_FIXTURE(Editor, "the report says what is wrong with harbours, regions and settings") {
  CHECK(problems(sea, R"({"harbors": [{"edge": "5,0,W"}, {"edge": "5,0,W", "trade": "ore"}]})") ==
        "two_harbors @5,0,W");
  CHECK(problems(sea, R"({"harbors": [{"edge": "5,0,W"}], "automatic_harbors": false})") ==
        "harbor_pool 0 1 @5,0,W");
  CHECK(problems(sea, R"({"robber": "9,9", "pirate": "8,8"})") == "robber @9,9; pirate @8,8");
  CHECK(problems(sea, R"({"regions": [["0,0"], ["1,0"], ["5,3"]]})") ==
        "regions_touch @1,-1,S @0,1,N; region @5,3");
  CHECK(problems(sea, R"({"min_seats": 5, "bonus": 21, "points": 2})") ==
        "seats 8; bonus 20; points 3 20");

  sea["regions"] = std::vector<Words>(17);
  sea["harbor_pool"] = Words(25, "any");
  CHECK(problems(sea, R"({"automatic_harbors": null})") ==
        "too_many_harbors 25 24; too_many_regions 17 16");
}

TEST_CASE_FIXTURE(Editor, "the report says for how many players set-up has room") {
  CHECK(problems(land, R"({"max_seats": 8})") == "room_for_fewer 8 7 at 20 places");
  CHECK(problems(land, R"({"max_seats": 7})") == "");
  CHECK(problems(sea, R"({"start": ["0,0", "3,3", "5,0"]})") ==
        "start @5,0; room_for_fewer 4 2 @0,0 @5,0 @3,3");
  CHECK(problems(sea, R"({"start": ["0,0"]})", R"([{"at": "-1,0", "terrain": "fog"}])") ==
        "no_room @0,0");
  CHECK(problems(land, R"({"start": ["0,0"]})") == "warning only_at_sea");
}

TEST_CASE_FIXTURE(Editor, "the report warns of land out of reach and of a missing resource") {
  const auto* const island = R"([{"at": "7,0", "pool": 0}])";
  CHECK(problems(land, "{}", island) == "warning cut_off @7,0");
  for (const Json& hex : land["hexes"]) sea["start"].push_back(hex["at"]);
  CHECK(problems(sea, "{}", island) == "warning unreachable @7,0");
  CHECK(problems(sea, "{}", R"([{"at": "7,0", "pool": 0}, {"at": "6,0", "terrain": "sea"}])") ==
        "");

  Json& terrains = land["pools"][0]["terrains"] = Words(17, "forest");
  for (const char* terrain : {"hills", "fields", "pasture"}) terrains.push_back(terrain);
  CHECK(problems(land) == "warning lacks ore");
}

TEST_CASE_FIXTURE(Editor,
                  "a map that no game takes has a board, and the reason of the aptest game") {
  const auto* const alone = R"({"min_seats": 1, "max_seats": 1})";
  const std::string deserts = problems(
      land, alone, R"([{"at": "0,0", "terrain": "desert"}, {"at": "1,0", "terrain": "desert"}])");
  CHECK_MESSAGE(deserts.starts_with("no_game Solitaire needs a map with exactly one desert"),
                deserts);
  CHECK(problems(sea, alone).starts_with("no_game This map seats at most 1"));
  sea.merge_patch(Json::parse(alone));
  CHECK(report_of(server, sea)["board"]["hexes"].size() == 24);
}

TEST_CASE_FIXTURE(Editor, "a map's name keeps its case and stays text, as a game's does") {
  for (const char* name : {"Île de Ré, NORD", "<img src=x onerror=f()>", R"("}{} \ ${x} %s)"}) {
    land["name"] = std::string{" "} + name + "\u200B";
    const Json report = report_of(server, land);
    CHECK(report["file"]["name"] == name);
    CHECK(report["problems"].empty());
  }
  land["name"] = "  ";
  CHECK_FALSE(report_of(server, land)["file"].contains("name"));
  for (const std::string& name : Words{"a\nb", "a\u202Eb", std::string(33, 'x')}) {
    land["name"] = name;
    const Json report = report_of(server, land);
    REQUIRE(report["problems"].size() == 1);
    CHECK(report["problems"][0]["is_warning"] == false);
    CHECK(report.contains("board"));
  }
}

TEST_CASE_FIXTURE(Editor, "a Pioneers title becomes the name, as far as it fits") {
  const auto titled = [&](const std::string& title) {
    return Json::parse(
        post_to_checks(server, "title " + title + " \r\n" + std::string{twin_isles}).body);
  };
  const Json fits = titled("Twin Isles, #2");
  CHECK(fits["file"]["name"] == "Twin Isles, #2");
  CHECK(fits["left_out"].empty());

  const Json cut = titled("The two islands that lie side by side");
  CHECK(cut["file"]["name"] == "The two islands that lie side by");
  CHECK(contains(cut["left_out"].dump(), "end of the title"));
  CHECK(cut["problems"].empty());

  const Json latin = titled("\xCEle");
  CHECK_FALSE(latin["file"].contains("name"));
  CHECK(contains(latin["left_out"].dump(), "not Unicode"));
}

TEST_CASE_FIXTURE(Editor, "the report says which game leaves out the harbours") {
  Json standard = Json::parse(protocol::write_map(maps::built_in_file("standard")));
  const Json report = report_of(server, standard);
  CHECK(game_in(report, "new_catan")["note"]["key"] == "map_file.no_harbors");
  CHECK_FALSE(game_in(report, "classic").contains("note"));

  standard.merge_patch({{"harbors", nullptr}, {"harbor_pool", nullptr}});
  CHECK_FALSE(game_in(report_of(server, standard), "new_catan").contains("note"));
}

TEST_CASE_FIXTURE(Editor, "a map on which every roll could empty the bank is refused") {
  std::vector numbers{2, 3, 4, 5, 9, 10};
  numbers.resize(20, 4);
  land["pools"][0] = {{"terrains", Words(20, "forest")}, {"numbers", numbers}};
  CHECK(problems(land).starts_with("too_uniform"));
  land["pools"][0]["numbers"][19] = 11;
  CHECK_FALSE(contains(problems(land), "too_uniform"));
}

TEST_CASE_FIXTURE(Editor, "a map may be 100 hexes across, and no more") {
  land["hexes"][1]["at"] = "99,0";
  CHECK(post_to_checks(server, land.dump()).status == 200);
  land["hexes"][1]["at"] = "0,100";
  CHECK(contains(post_to_checks(server, land.dump()).body, "0,0 and 0,100 lie too far apart"));
}

TEST_CASE_FIXTURE(Editor, "a check refuses only what it can't read, and keeps its answer short") {
  CHECK(post_to_checks(server, "").status == 400);
  CHECK(post_to_checks(server, land.dump(), -1).status == 400);
  land["hexes"][2]["number"] = 7;
  const Page page = post_to_checks(server, land.dump());
  CHECK(page.status == 400);
  CHECK(contains(page.body, "hexes[2].number"));

  for (int i = 0; i < 5000; ++i) {
    sea["stray" + std::to_string(i)] = i;
    sea["harbors"].push_back({{"edge", name_of(Axial{i, 9}) + ",W"}});
  }
  const Json report = report_of(server, sea);
  CHECK(report["left_out"].size() == 51);
  CHECK(report["left_out"].back()["message"] == "Left out: 4950 more things.");
  CHECK(problems_in(report) == Words{"too_many_harbors 5000 24", "harbor_inland at 512 places"});

  sea["start"] = Words(151, "0,0");
  CHECK(contains(post_to_checks(server, sea.dump()).body, "start may hold 150"));
}

TEST_CASE("a host's limits on a map hold at their values, and refuse just past them") {
  const Server server{{"--max-map-hexes", "27", "--max-map-bytes", "2000", "--max-maps", "3"}};
  CHECK(report_of(server, land_draft(9, 3))["limits"] ==
        Json{{"hexes", 27}, {"bytes", 2000}, {"name_length", 32}, {"maps", 3}});
  for (const std::string& file : {land_draft(7, 4).dump(), std::string{twin_isles}}) {
    const Page page = post_to_checks(server, file);
    CHECK(page.status == 400);
    CHECK(contains(page.body, "has 28 hexes, and a map may have 27"));
  }

  std::string file = land_draft(5, 4).dump();
  file.resize(2000, ' ');
  CHECK(post_to_checks(server, file).status == 200);
  CHECK(post_to_checks(server, protocol::gzip(file)).status == 200);
  const Page too_large = post_to_checks(server, file + ' ');
  CHECK(too_large.status == 413);
  CHECK(contains(too_large.body, "2000 bytes"));
  CHECK(post_to_checks(server, protocol::gzip(file + ' ')).status == 400);
}

TEST_CASE("the largest map is checked, though other requests may not be as large") {
  const Server server;
  std::string file = land_draft(10, 15).dump();
  file.resize(protocol::max_map_bytes, ' ');
  CHECK(Json::parse(post_to_checks(server, file).body)["board"]["hexes"].size() == 150);
}

TEST_CASE_FIXTURE(Editor, "every built-in map is a template, and none has a problem") {
  const Json templates = Json::parse(fetch(server.port(), "/api/map-templates").body)["templates"];
  std::set<std::string> titles;
  for (const Json& map : templates) {
    CAPTURE(map["title"]);
    titles.insert(map["title"]["message"].get<std::string>());
    CHECK(map["board"]["hexes"].size() == map["file"]["hexes"].size());
    CHECK(problems(map["file"]) == "");
  }
  const std::filesystem::directory_iterator files{HEXHOLD_SOURCE_DIR "/rules/maps/files"};
  CHECK(std::ssize(titles) == std::ranges::distance(files));
  CHECK(templates.size() == titles.size());
  CHECK(titles.contains("Standard, huge"));
}

}  // namespace
}  // namespace hexhold::test
