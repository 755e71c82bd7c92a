#include <doctest/doctest.h>

#include "tests/archive/archive.hpp"
#include "tests/archive/released_games.hpp"
#include "tests/review/support.hpp"

namespace hexhold::test {
namespace {

TEST_CASE_FIXTURE(Studio, "G5 a released record uploads, is analysed and plays on by its rules") {
  for (const ReleasedGame& game : released_games) {
    const std::string name = game.name;
    CAPTURE(name);
    const std::string file = read_gzipped(release_file(name + ".record.json"));
    const std::size_t moves = Json::parse(file).at("moves").size();
    const std::string code = Json::parse(reviewer.post("uploads", file).body).at("code");
    CHECK((reviewer.page(route(code, "record")).body == file));

    // An analysis makes no progress until it has played the whole game and found the same end.
    wait_until("the analysis is under way", [&] {
      const Json analysis = reviewer.get(route(code, "analysis"));
      REQUIRE(analysis.at("status") != "impossible");
      return analysis.at("percent") > 0;
    });
    CHECK(reviewer.page(route(code, "advice?move=" + std::to_string(moves))).status == 200);
    CHECK_FALSE(record_played_on(*this, code, moves - 1).contains("rules"));
    CHECK(reviewer.remove("uploads/" + code).status == 204);
  }
}

}  // namespace
}  // namespace hexhold::test
