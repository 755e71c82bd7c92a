// What automatic pools are filled with.

#include <map>

#include "protocol/maps/map_json.hpp"
#include "protocol/maps/map_reading.hpp"
#include "rules/core/chance.hpp"
#include "rules/maps/faults.hpp"
#include "tests/maps/drafts.hpp"

namespace hexhold::test {
namespace {

using Json = nlohmann::json;
using Tally = std::map<std::string, int>;

Json filled(const Json& draft) {
  return Json::parse(protocol::write_map(protocol::read_map_draft(draft.dump()).file));
}

Tally tally_of(const Json& words) {
  Tally tally;
  for (const Json& word : words) ++tally[word.get<std::string>()];
  return tally;
}

TEST_CASE("19 hexes and nine harbours are filled as the standard island is") {
  Json draft = land_draft(19, 1);
  draft["spiral"] = true;
  for (int q = 0; q < 9; ++q) draft["harbors"].push_back({{"edge", name_of(Axial{q, 0}) + ",NE"}});
  const Json file = filled(draft);
  CHECK(tally_of(file["pools"][0]["terrains"]) == Tally{{"forest", 4},
                                                        {"pasture", 4},
                                                        {"fields", 4},
                                                        {"hills", 3},
                                                        {"mountains", 3},
                                                        {"desert", 1}});
  CHECK(file["pools"][0]["numbers"] ==
        Json{2, 3, 3, 4, 4, 5, 5, 6, 6, 8, 8, 9, 9, 10, 10, 11, 11, 12});
  CHECK(tally_of(file["harbor_pool"]) ==
        Tally{{"any", 4}, {"lumber", 1}, {"brick", 1}, {"wool", 1}, {"grain", 1}, {"ore", 1}});
  CHECK_FALSE(file.contains("spiral"));
  CHECK(file["pools"][0]["automatic"] == true);
  CHECK(file["fog"]["automatic"] == true);
  CHECK(file["automatic_harbors"] == true);
}

TEST_CASE("filling counts what is pinned") {
  Json draft = land_draft(21, 1);
  for (std::size_t i = 0; i < 4; ++i)
    draft["hexes"][i].update({{"terrain", "forest"}, {"number", 6}});
  draft["hexes"][4]["terrain"] = "desert";
  const Json pool = filled(draft)["pools"][0];
  CHECK(tally_of(pool["terrains"]) ==
        Tally{{"pasture", 4}, {"fields", 4}, {"hills", 4}, {"mountains", 4}});
  CHECK(pool["numbers"] == Json{2, 3, 3, 4, 4, 5, 5, 8, 8, 9, 9, 10, 10, 11, 11, 12});
}

TEST_CASE("the fog is filled with some sea and gold") {
  Json draft = land_draft(14, 1);
  for (Json& hex : draft["hexes"]) hex["terrain"] = "fog";
  const Json fog = filled(draft)["fog"];
  for (const auto& [terrain, count] : tally_of(fog["terrains"])) CHECK(count == 2);
  CHECK(tally_of(fog["terrains"]).size() == 7);
  CHECK(fog["numbers"].size() == 12);
}

TEST_CASE("a list that adds up stays, and so does any that is not automatic") {
  Json draft = land_draft(2, 1);
  draft["pools"][0].update({{"terrains", {"hills", "gold"}}, {"numbers", {12, 2}}});
  CHECK(filled(draft)["pools"] == draft["pools"]);
  draft["pools"][0]["numbers"] = {12};
  CHECK(filled(draft)["pools"][0]["terrains"] == Json{"hills", "gold"});
  CHECK(filled(draft)["pools"][0]["numbers"].size() == 2);
  draft["pools"][0]["automatic"] = false;
  CHECK(filled(draft)["pools"] == draft["pools"]);
}

/// Its lists are left over from some other drawing.
Json random_draft(Random& random) {
  const Words terrains{"forest", "hills", "mountains", "desert", "sea", "gold", "fog"};
  const auto stale_pool = [&] {
    return Json{{"automatic", true},
                {"terrains", Words(index(random.below(4)), terrains[index(random.below(7))])},
                {"numbers", std::vector(index(random.below(4)), 8)}};
  };
  const int columns = 1 + random.below(10);
  Json draft = land_draft(columns, 1 + random.below(15));
  draft["pools"] = {stale_pool(), stale_pool(), stale_pool()};
  draft["fog"] = stale_pool();
  for (Json& hex : draft["hexes"]) {
    hex["pool"] = random.below(3);
    if (random.below(3) == 0)
      hex["terrain"] = terrains[index(random.below(7))];
    else if (random.below(20) == 0)
      hex["number"] = 9;
  }
  for (int q = random.below(columns); q > 0; --q)
    draft["harbors"].push_back({{"edge", name_of(Axial{q, 0}) + ",NE"}});
  return draft;
}

TEST_CASE("automatic pools always add up, and are not filled again") {
  SeededRandom random{1};
  for (int i = 0; i < 300; ++i) {
    const Json file = filled(random_draft(random));
    CAPTURE(file);
    CHECK(filled(file) == file);
    const maps::CheckedMap checked = maps::check_map(protocol::read_map_draft(file.dump()).file);
    REQUIRE(checked.map);
    for (const maps::MapFault& fault : checked.faults.all()) {
      CAPTURE(fault.advice.key);
      CHECK_FALSE(fault.pool);
      CHECK_FALSE(contains(fault.advice.key, "fog"));
      CHECK_FALSE(contains(fault.advice.key, "pool"));
    }
  }
}

}  // namespace
}  // namespace hexhold::test
