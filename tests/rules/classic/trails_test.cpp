#include "tests/support/scene.hpp"

namespace hexhold::test {
namespace {

int longest_by_brute_force(const Island& island, Corner at, Edges unused, Corners blocked) {
  int longest = 0;
  for (const Edge edge : unused& island[at].edges) {
    const Corner next = (island[edge].ends - at).front();
    const int rest =
        blocked.has(next) ? 0 : longest_by_brute_force(island, next, unused - edge, blocked);
    longest = std::max(longest, 1 + rest);
  }
  return longest;
}

template <class Places>
Places some_of(Places places, int count, Random& random) {
  Places some;
  for (int i = 0; i < count; ++i) some.add(places.nth(random.below(places.size())));
  return some;
}

TEST_CASE("C15 the trail that is measured is the longest of all, with rings, gaps and obstacles") {
  const Island& island = Setup{classic::game(), 6}.map->island;
  SeededRandom random{1};
  for (int trial = 0; trial < 300; ++trial) {
    // On a few hexes that touch, so that rings are common.
    const Hex middle = island.hexes().nth(random.below(island.hexes().size()));
    const Hexes area = some_of(island[middle].neighbours, 2, random) | Hexes{middle};
    const Edges roads = some_of(island.edges_of(area), 1 + random.below(40), random);
    const Corners blocked = some_of(island.corners_of(area), random.below(3), random);

    int longest = 0;
    for (const Corner start : island.ends_of(roads))
      longest = std::max(longest, longest_by_brute_force(island, start, roads, blocked));
    INFO("trial ", trial);
    REQUIRE(classic::trail_length(island, {.roads = roads}, blocked) == longest);
  }
}

}  // namespace
}  // namespace hexhold::test
