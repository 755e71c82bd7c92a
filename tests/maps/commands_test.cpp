#include <doctest/doctest.h>

#include <map>
#include <nlohmann/json.hpp>

#include "tests/maps/samples.hpp"
#include "tests/server/support/program.hpp"

namespace hexhold::test {
namespace {

constexpr auto pioneers_folder = "/usr/share/games/pioneers";
constexpr auto islet = HEXHOLD_SOURCE_DIR "/rules/maps/files/islet.json";

Finished simulate_on(const std::string& map, Words flags) {
  flags.insert(flags.begin(), {"simulate", "--check", "--json", "--map", map});
  return run_hexhold(flags, {.input = std::string{twin_isles}});
}

void check_exits_with_2(const Finished& run, std::string_view reason) {
  CAPTURE(run.err);
  CHECK(run.exit_code == 2);
  CHECK(run.out == "");
  CHECK(contains(run.err, reason));
}

TEST_CASE("hexhold map prints the map, and names what it left out on standard error") {
  const Finished run =
      run_hexhold({"map", "-"}, {.input = "num-bridges 2\n" + std::string{twin_isles}});
  CHECK(run.exit_code == 0);
  CHECK(run.err == "Left out: num-bridges 2, where hexhold plays with 0.\n");
  CHECK(nlohmann::json::parse(run.out)["format"] == "hexhold-map");
  CHECK(run_hexhold({"map", "-"}, {.input = run.out}).out == run.out);

  check_exits_with_2(run_hexhold({"map", "-"}, {.input = replaced(twin_isles, "m3", "m")}),
                     "line 25");
  check_exits_with_2(run_hexhold({"map", "missing.game"}), "missing.game: ");
}

TEST_CASE("a game on a map with sea is played at sea, and its record replays") {
  for (const char* variant : {"seafarers", "cities_knights"}) {
    CAPTURE(variant);
    const TempFolder folder;
    const Finished run =
        simulate_on("-", {"--variant", variant, "--max-turns", "150", "--records", folder.path()});
    REQUIRE_MESSAGE(run.exit_code == 0, run.err);
    const std::string record = read_file(folder / "000000.json");
    CHECK(nlohmann::json::parse(record)["board"]["hexes"].size() == 28);
    CHECK(contains(record, "build_ship"));
    const Finished replay = run_hexhold({"replay", folder / "000000.json"});
    CHECK_MESSAGE(replay.exit_code == 0, replay.err);
  }
}

TEST_CASE("simulate says why a map does not go with a game or a flag") {
  CHECK(simulate_on(islet, {"--max-turns", "10"}).exit_code == 0);
  check_exits_with_2(simulate_on(islet, {"--players", "3"}), "at most 2 players");
  check_exits_with_2(simulate_on(islet, {"--option", "map=lagoon"}), "not both");
  check_exits_with_2(simulate_on(islet, {"--variant", "escape"}), "at most 2 players");
  check_exits_with_2(simulate_on(islet, {"--variant", "seafarers"}), "sea");
  check_exits_with_2(simulate_on("-", {}), "needs Seafarers");
  check_exits_with_2(simulate_on("-", {"--variant", "cities_knights", "--option", "layout=random"}),
                     "layout does not go with a sea map");
}

TEST_CASE("Solitaire needs five hexes that the robber can destroy") {
  const auto play = [](const std::string& row) {
    return run_hexhold(
        {"simulate", "--variant", "solitaire", "--games", "5", "--check", "--map", "-"},
        {.input = "num-players 1\nvictory-points 10\nchits 5,6,9\nmap\n" + row + "\n."});
  };
  CHECK(play("t0,h1,p2,d3,f4,m5").exit_code == 0);
  check_exits_with_2(play("t0,h1,p2,d3,f4"), "at least five hexes");
}

TEST_CASE("each of Pioneers' maps plays clean, or is refused for its size") {
  REQUIRE_MESSAGE(std::filesystem::exists(pioneers_folder), "Run deploy/setup test.");
  const std::map<std::string, std::string> refused{{"GuerreDe100ans", "256 hexes"},
                                                   {"lorindol", "625 hexes"},
                                                   {"north_america", "304 hexes"},
                                                   {"ubuntuland", "429 hexes"}};
  int played = 0;
  for (const auto& file : std::filesystem::directory_iterator{pioneers_folder}) {
    if (file.path().extension() != ".game") continue;
    CAPTURE(file.path());
    const Finished map = run_hexhold({"map", file.path()});
    if (const auto reason = refused.find(file.path().stem()); reason != refused.end()) {
      check_exits_with_2(map, reason->second);
      continue;
    }
    REQUIRE_MESSAGE(map.exit_code == 0, map.err);
    const Finished run = simulate_on(
        file.path(), {"--variant", contains(map.out, R"("sea")") ? "seafarers" : "classic",
                      "--max-turns", is_program_sanitized() ? "4" : "200"});
    CHECK_MESSAGE(run.exit_code == 0, run.err);
    ++played;
  }
  CHECK(played >= 20);
}

}  // namespace
}  // namespace hexhold::test
