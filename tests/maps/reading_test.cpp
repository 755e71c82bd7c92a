#include <doctest/doctest.h>

#include <boost/algorithm/string/case_conv.hpp>
#include <boost/algorithm/string/replace.hpp>
#include <nlohmann/json.hpp>

#include "protocol/maps/map_json.hpp"
#include "protocol/maps/map_reading.hpp"
#include "protocol/record/gzip.hpp"
#include "rules/maps/built_in.hpp"
#include "tests/maps/samples.hpp"
#include "tests/server/support/program.hpp"

namespace hexhold::test {
namespace {

using Json = nlohmann::json;

std::string as_ours(std::string_view file) {
  return protocol::write_map(protocol::read_map_file(file).file);
}

Json imported(std::string_view file) { return Json::parse(as_ours(file)); }

std::string left_out_of(std::string_view file) {
  std::string notes;
  for (const protocol::Text& note : protocol::read_map_file(file).left_out) notes += note.english();
  return notes;
}

void check_refused(std::string_view file, const char* reason) {
  CHECK_THROWS_WITH_AS(protocol::read_map_file(file), doctest::Contains(reason),
                       protocol::BadInput);
}

Json hex_at(const Json& map, std::string_view at) {
  for (const Json& hex : map["hexes"])
    if (hex["at"] == at) return hex;
  return nullptr;
}

TEST_CASE("each built-in map reads at run time as the build read it, and loses nothing") {
  int files = 0;
  for (const auto& file :
       std::filesystem::directory_iterator{HEXHOLD_SOURCE_DIR "/rules/maps/files"}) {
    CAPTURE(file.path());
    const std::string text = read_file(file);
    CHECK(as_ours(text) == protocol::write_map(maps::built_in_file(file.path().stem().string())));
    CHECK(imported(text) == Json::parse(text));
    CHECK(left_out_of(text) == "");
    ++files;
  }
  CHECK(files > 10);
}

TEST_CASE("a map of either kind reads the same however it is saved") {
  const std::string ours = as_ours(twin_isles);
  for (const std::string& text : {std::string{twin_isles}, ours}) {
    std::string little = "\xFF\xFE";
    std::string big;
    for (const char letter : text) {
      little.append({letter, '\0'});
      big.append({'\0', letter});
    }
    for (const std::string& saved :
         {text, little, big, "\xEF\xBB\xBF" + text, protocol::gzip(little), "\n \n" + text,
          boost::to_upper_copy(text), boost::to_lower_copy(text),
          boost::replace_all_copy(text, "\n", " \r\n\t"),
          boost::replace_all_copy(text, "\n", "\r")})
      CHECK(as_ours(saved) == ours);
  }
}

TEST_CASE("a broken map is refused with the place and the cause") {
  const Json good = imported(twin_isles);
  const auto with = [&](const char* pointer, const Json& value) {
    Json map = good;
    map[Json::json_pointer{pointer}] = value;
    return map.dump();
  };
  check_refused(" \n", "empty");
  check_refused("a,b\n1,2\n", "neither");
  check_refused("PK\3\4", "ZIP");
  check_refused("{\n\"format\": }", "line 2, column 11");
  check_refused(with("/format", "hexhold-record"), "neither");
  check_refused(with("/version", 2), "version 2");
  check_refused(with("/hexes/6/terrain", "lake"),
                R"(hexes[6].terrain: "lake" is not one of forest)");
  check_refused(with("/hexes/6/number", 7), "hexes[6].number: 7 is no number");
  check_refused(with("/hexes/6/number", 4.5), "hexes[6].number must be a whole number");
  check_refused(with("/hexes/6/at", nullptr), R"(hexes[6] needs the field "at")");
  check_refused(with("/hexes/6/pool", -1), "the hex 1,1 needs");
  check_refused(with("/harbors/1/trade", "fish"), "harbors[1].trade");
  check_refused(with("/fog/numbers/0", 13), "fog.numbers[0]: 13");
  check_refused(with("/robber", "a\nb"), R"("a\)");
  check_refused(with("/points", nullptr), R"(needs "points")");
  check_refused(with("/max_seats", 6), "room for 6 players");
  CHECK(contains(left_out_of(with("/harbours", 1)), R"("harbours")"));
  CHECK(contains(left_out_of(with("/hexes/2/colour", 1)), R"("hexes[2].colour")"));
}

TEST_CASE("a map is refused just past each limit") {
  std::string padded = as_ours(twin_isles);
  padded.resize(protocol::max_map_bytes, ' ');
  CHECK_NOTHROW(protocol::read_map_file(padded));
  check_refused(padded + ' ', "262144 bytes");
  check_refused(protocol::gzip(padded + ' '), "262144 bytes");

  Json block{{"format", "hexhold-map"}, {"version", 1}};
  for (int i = 0; i < 150; ++i) {
    block["hexes"].push_back({{"at", name_of(Axial{i % 10, i / 10})},
                              {"terrain", i % 2 == 0 ? "hills" : "fields"},
                              {"number", 2 + (i % 5)}});
    block["pools"].push_back(Json::object());
  }
  CHECK_NOTHROW(protocol::read_map_file(block.dump()));
  block["pools"].push_back(Json::object());
  check_refused(block.dump(), "pools may hold 150");
  block["hexes"].push_back({{"at", "0,15"}, {"terrain", "desert"}});
  check_refused(block.dump(), "151 hexes");
}

TEST_CASE("a .game file's cells become hexes, with the chits in their sequence") {
  const Json map = imported(twin_isles);
  CHECK(left_out_of(twin_isles) == "");
  CHECK(map["hexes"].size() == 28);
  CHECK(hex_at(map, "2,1") == Json{{"at", "2,1"}, {"terrain", "pasture"}, {"number", 4}});
  CHECK(hex_at(map, "1,1") == Json{{"at", "1,1"}, {"terrain", "forest"}, {"number", 5}});
  CHECK(hex_at(map, "0,3") == Json{{"at", "0,3"}, {"terrain", "hills"}, {"number", 10}});
  CHECK(hex_at(map, "5,1") == Json{{"at", "5,1"}, {"terrain", "gold"}, {"number", 5}});
  CHECK(map["harbors"] == Json::parse(R"([{"edge":"2,1,NW","trade":"wool"},
      {"edge":"1,2,W","trade":"ore"}, {"edge":"2,3,W","trade":"any"}])"));
  CHECK(map["robber"] == "2,2");
  CHECK(map["pirate"] == "4,2");
  CHECK(map["bonus"] == 2);
  CHECK(map["points"] == 8);
}

TEST_CASE("random-terrain deals all but the pinned hexes, and nosetup bars hexes") {
  const std::string file = "random-terrain\n" + std::string{twin_isles} + "nosetup 5 1 1\n";
  const Json map = imported(file);
  CHECK(hex_at(map, "2,2") == Json{{"at", "2,2"}, {"pool", 0}});
  CHECK(hex_at(map, "5,1") == Json{{"at", "5,1"}, {"terrain", "gold"}, {"pool", 0}});
  CHECK(map["harbor_pool"] == Json{"wool", "ore", "any"});
  CHECK_FALSE(map.contains("robber"));
  CHECK(map["start"] == Json{"1,1", "2,1", "3,1", "1,2", "2,2", "0,3", "1,3"});
  CHECK(contains(left_out_of(file), "set-up on 5 corners"));
  CHECK(contains(left_out_of(file), "order of the chits"));
}

TEST_CASE("what a .game file has and we lack is named") {
  for (const auto& [from, to, note] : std::to_array<std::array<const char*, 3>>({
           {"num-roads 15", "num-roads 15\nnum-bridges 3", "num-bridges 3"},
           {"num-roads 15", "num-roads 20", "num-roads 20, where hexhold plays with 15"},
           {"develop-soldier 14", "develop-soldier 13", "develop-soldier 13"},
           {"victory-points 8", "victory-points 40", "victory-points 40"},
           {"use-pirate", "use-dice-deck", R"("use-dice-deck" in line 4)"},
           {"use-pirate", "", "without the pirate"},
           {"domestic-trade", "", "ban on trade"},
           {"bonus 2", "bonus 2,3", "later islands"},
           {"sw5", "sm5", "gold harbour in line 23"},
           {"sw5", "sw0", "faces no land"},
       })) {
    const std::string notes = left_out_of(replaced(twin_isles, from, to));
    CHECK_MESSAGE(contains(notes, note), notes);
  }
}

TEST_CASE("a broken .game file is refused with the line and the cause") {
  for (const auto& [from, to, reason] : std::to_array<std::array<const char*, 3>>({
           {"m3", "x3", R"(line 25: "x3" is no hex)"},
           {"sw5", "sw6", R"(line 23: "sw6" is no hex)"},
           {"4,5,6", "4,7,6", "line 20: 7 is no number"},
           {"chits 4,5,6,9,10", "chits", "line 20: chits needs at least one number"},
           {"chits 4,5,6,9,10", "", R"(needs a line "chits")"},
           {"players 2", "players two", R"(line 1: "two" is not a whole number)"},
           {"players 2", "players 9", "line 1: a map seats from 1 to 8"},
           {"use-pirate", "num-players 3", R"(line 4: "num-players" is given twice)"},
           {"use-pirate", "nosetup 1 1 6", "line 4: nosetup needs"},
           {"s\n.", "s", "line 22: the grid has no"},
       }))
    check_refused(replaced(twin_isles, from, to), reason);
}

}  // namespace
}  // namespace hexhold::test
