// Each way in which a map file is refused, and what is dealt from one that is not.

#include <functional>
#include <set>

#include "rules/maps/deal.hpp"
#include "rules/maps/map_file.hpp"
#include "tests/support/scene.hpp"

namespace hexhold::test {
namespace {

using maps::MapFile;
using maps::Numbering;

/// A map for two that uses every key. Its row of hexes is four from a pool, then gold, forest,
/// desert, sea and fog.
MapFile strip() {
  return {.max_seats = 2,
          .hexes = {{.at = "0,0", .pool = 0},
                    {.at = "1,0", .pool = 0},
                    {.at = "2,0", .pool = 0},
                    {.at = "3,0", .number = 2, .pool = 0},
                    {.at = "4,0", .terrain = "gold", .pool = 1},
                    {.at = "5,0", .terrain = "forest", .number = 11},
                    {.at = "6,0", .terrain = "desert"},
                    {.at = "7,0", .terrain = "sea"},
                    {.at = "8,0", .terrain = "fog"}},
          .pools = {{{"hills", "pasture", "fields", "mountains"}, {4, 5, 9}}, {{}, {10}}},
          .harbors = {{"0,0,W"}, {"7,0,W", "ore"}},
          .harbor_pool = {"any", "wool"},
          .robber = "5,0",
          .pirate = "7,0",
          .start = {"0,0", "1,0", "2,0"},
          .regions = {{"0,0", "1,0"}, {"4,0", "5,0"}},
          .bonus = 2,
          .points = 12,
          .fog = {{"hills"}, {3}}};
}

/// Why `strip` is refused after a change, or "".
std::string refused(const std::function<void(MapFile&)>& change) {
  MapFile file = strip();
  change(file);
  try {
    maps::make_map(file);
    return "";
  } catch (const BadMap& error) {
    return error.what();
  }
}

/// Rows of hexes that all take a forest and one of `numbers`, in turn, from one pool.
MapFile forests(int rows, int columns, const std::vector<int>& numbers) {
  MapFile file{.min_seats = 1, .max_seats = 1, .pools = {{}}};
  for (int i = 0; i < rows * columns; ++i) {
    file.hexes.push_back({.at = Word{name_of({i % columns, i / columns})}, .pool = 0});
    file.pools[0].terrains.emplace_back("forest");
    file.pools[0].numbers.push_back(numbers[index(i) % numbers.size()]);
  }
  return file;
}

int reds_that_touch(const Map& map, const Board& board) {
  const Hexes reds = board.showing(6) | board.showing(8);
  return reds.where([&](Hex hex) { return map.island[hex].neighbours.meets(reds); }).size();
}

TEST_CASE("a map file is refused for its heading") {
  CHECK(refused([](MapFile&) {}) == "");
  const std::string foreign = "it is not a hexhold map of version 1";
  CHECK(refused([](MapFile& file) { file.format = "hexhold-record"; }) == foreign);
  CHECK(refused([](MapFile& file) { file.version = 2; }) == foreign);

  const std::string seats = "a map seats from 1 to 8 players";
  CHECK(refused([](MapFile& file) { file.min_seats = 0; }) == seats);
  CHECK(refused([](MapFile& file) { file.min_seats = 3; }) == seats);
  CHECK(refused([](MapFile& file) { file.max_seats = 9; }) == seats);
}

TEST_CASE("a map file is refused for its size") {
  CHECK(refused([](MapFile& file) { file = forests(10, 15, {4}); }) == "");
  CHECK(refused([](MapFile& file) { file = forests(1, 151, {4}); }) ==
        "a map has at most 150 hexes");
  CHECK(refused([](MapFile& file) { file = forests(1, 100, {4}); }) ==
        core_phrases.too_spread_out.english);
  for (const int hexes : {0, 1})
    CHECK(refused([&](MapFile& file) { file = forests(1, hexes, {4}); }) ==
          "a map needs at least two hexes of land");
  CHECK(refused([](MapFile& file) { file.max_seats = 3; }) ==
        "set-up could run out of room for 3 players");
  CHECK(refused([](MapFile& file) { file.start.pop_back(); }) ==
        "set-up could run out of room for 2 players");
}

TEST_CASE("a map file is refused for a hex") {
  CHECK(refused([](MapFile& file) { file.hexes[0].at = "1,0"; }) ==
        "the hex 1,0 must be listed once");
  for (const char* name : {"", "0", "0,0,N", "00,0", "99999,0"})
    CHECK(refused([&](MapFile& file) { file.hexes[0].at = Word{std::string_view{name}}; }) ==
          name + std::string{" is no place on the map"});
  CHECK(refused([](MapFile& file) { file.hexes[5].terrain = "swamp"; }) ==
        "swamp is no terrain or harbour");
  for (const int number : {1, 7, 13, 258})
    CHECK(refused([&](MapFile& file) { file.hexes[5].number = number; }) ==
          std::to_string(number) + " is no number from 2 to 12, other than 7");
  CHECK(refused([](MapFile& file) { file.hexes[5].number.reset(); }) ==
        "the hex 5,0 needs a number from 2 to 12, other than 7");
  CHECK(refused([](MapFile& file) { file.hexes[6].number = 4; }) ==
        "the hex 6,0 yields nothing, so it takes no number");
  for (const std::optional<int> pool : {std::optional<int>{}, {2}, {-1}})
    CHECK(refused([&](MapFile& file) { file.hexes[0].pool = pool; }) ==
          "the hex 0,0 needs a terrain, or a pool to deal one");
}

TEST_CASE("a map file is refused for a pool") {
  const std::string terrains = "pool 0 needs one terrain for each hex that lacks one";
  CHECK(refused([](MapFile& file) { file.pools[0].terrains.pop_back(); }) == terrains);
  CHECK(refused([](MapFile& file) { file.pools[0].terrains.emplace_back("hills"); }) == terrains);

  const std::string numbers = "pool 1 needs one number for each hex that lacks one";
  CHECK(refused([](MapFile& file) { file.pools[1].numbers = {}; }) == numbers);
  CHECK(refused([](MapFile& file) { file.pools[1].numbers = {4, 5}; }) == numbers);
  CHECK(refused([](MapFile& file) { file.pools[1].numbers = {7}; }) ==
        "7 is no number from 2 to 12, other than 7");

  CHECK(refused([](MapFile& file) { file.pools[0].terrains[0] = "fog"; }) ==
        "fog can't be dealt from a pool");
  CHECK(refused([](MapFile& file) { file.pools[0].terrains[0] = "desert"; }) ==
        "the hex 3,0 yields nothing, so it takes no number");
}

TEST_CASE("a map file is refused for a harbour") {
  CHECK(refused([](MapFile& file) { file.harbors[0].edge = "0,5,W"; }) ==
        "0,5,W is no place on the map");
  for (const char* edge : {"1,0,W", "7,0,NE", "8,0,W"})
    CHECK(refused([&](MapFile& file) { file.harbors[0].edge = Word{std::string_view{edge}}; }) ==
          "the harbour " + std::string{edge} + " is not on the coast");
  CHECK(refused([](MapFile& file) { file.harbors[0].edge = "7,0,W"; }) ==
        "the edge 7,0,W has two harbours");
  CHECK(refused([](MapFile& file) { file.harbors[1].trade = "gold"; }) ==
        "gold is no terrain or harbour");
  CHECK(refused([](MapFile& file) { file.harbor_pool = {}; }) ==
        "there are more sites than harbours to deal to them");
  CHECK(refused([](MapFile& file) { file.harbor_pool.assign(23, "any"); }) == "");
  CHECK(refused([](MapFile& file) { file.harbor_pool.assign(24, "any"); }) ==
        "a map has at most 24 harbours");
}

TEST_CASE("a map file is refused for the places that it names") {
  CHECK(refused([](MapFile& file) { file.robber = "9,0"; }) == "9,0 is no place on the map");
  CHECK(refused([](MapFile& file) { file.robber = "7,0"; }) == "the hex 7,0 must be land");
  CHECK(refused([](MapFile& file) { file.start.emplace_back("8,0"); }) ==
        "the hex 8,0 must be land");
  CHECK(refused([](MapFile& file) { file.regions.push_back({"7,0"}); }) ==
        "the hex 7,0 must be land");
  CHECK(refused([](MapFile& file) { file.pirate = "8,0"; }) == "the pirate's hex 8,0 must be sea");
  CHECK(refused([](MapFile& file) {
          file.regions[0].emplace_back("3,0");
        }).ends_with("touches two regions"));
  CHECK(refused([](MapFile& file) { file.regions.resize(17); }) ==
        "a map names at most 16 regions");
}

TEST_CASE("a map file can't count on land where its pool may deal sea") {
  const auto with_sea = [](MapFile& file) {
    file.hexes[3].number.reset();
    file.pools[0].terrains[0] = "sea";
  };
  CHECK(refused(with_sea) == "the harbour 0,0,W is not on the coast");
  CHECK(refused([&](MapFile& file) {
          with_sea(file);
          file.harbors = {};
        }) == "the hex 0,0 must be land");
}

TEST_CASE("a map file is refused for its points or its fog") {
  for (const int bonus : {-1, 21, 258})
    CHECK(refused([&](MapFile& file) { file.bonus = bonus; }) == "the bonus must be from 0 to 20");
  for (const int points : {2, 21, 266})
    CHECK(refused([&](MapFile& file) { file.points = points; }) ==
          "the points to win must be from 3 to 20");

  const std::string terrains = "the fog needs one terrain for each of its hexes";
  CHECK(refused([](MapFile& file) { file.fog = {}; }) == terrains);
  CHECK(refused([](MapFile& file) { file.fog.terrains.assign(200, "sea"); }) == terrains);
  const std::string numbers = "the fog needs one number for each terrain that takes one";
  CHECK(refused([](MapFile& file) { file.fog.terrains = {"sea"}; }) == numbers);
  CHECK(refused([](MapFile& file) { file.fog.numbers.assign(200, 4); }) == numbers);
  CHECK(refused([](MapFile& file) { file.fog = {{"fog"}}; }) == "fog can't be dealt from a pool");
}

TEST_CASE("dealing shuffles each pool among its own hexes, and leaves the rest") {
  const SharedMap map = maps::make_map(strip());
  SeededRandom random{1};
  std::set<std::pair<Terrain, int>> first_tiles;
  std::set<HarborTrade> first_harbors;
  for (int deal = 0; deal < 150; ++deal) {
    const Board board =
        maps::deal(*map, deal % 10 == 0 ? Numbering::balanced : Numbering::random, random);
    first_tiles.emplace(board.hexes[0].terrain, board.hexes[0].number.value());
    REQUIRE(board.hexes[3].number == 2);
    REQUIRE(same(board.hexes[4], Tile{Hex{4}, Terrain::gold, 10}));
    REQUIRE(same(board.hexes[5], Tile{Hex{5}, Terrain::forest, 11}));

    REQUIRE(board.harbors.size() == 3);
    REQUIRE(same(board.harbors[0], map->fixed.harbors[0]));
    REQUIRE(board.harbors[1].edge == map->island.edge_named("0,0,W"));
    first_harbors.insert(board.harbors[1].trade);
  }
  CHECK(first_tiles.size() == 4 * 3);
  CHECK(first_harbors == std::set{HarborTrade::wool, HarborTrade::any});
}

TEST_CASE("dealing keeps 6s and 8s apart on the largest map, where no shuffle would") {
  const SharedMap map = maps::make_map(forests(10, 15, {2, 3, 4, 5, 6, 8, 9, 10, 11, 12, 4, 10}));
  SeededRandom random{1};
  CHECK(reds_that_touch(*map, maps::deal(*map, Numbering::random, random)) == 0);
}

TEST_CASE("dealing ends where the map allows no good deal") {
  SeededRandom random{1};
  for (const Numbering numbering : {Numbering::spiral, Numbering::random, Numbering::balanced}) {
    MapFile file = forests(2, 2, {6, 8});
    file.spiral = true;
    file.harbor_pool.assign(24, "any");
    const SharedMap crowded = maps::make_map(file);
    const Board board = maps::deal(*crowded, numbering, random);
    CHECK(reds_that_touch(*crowded, board) == 4);
    CHECK(board.harbors.size() >= 5);
    CHECK(board.harbors.size() <= 7);

    file.pools = {{std::vector<Word>(4, "desert")}};
    CHECK(maps::deal(*maps::make_map(file), numbering, random).numbered().empty());
  }
}

}  // namespace
}  // namespace hexhold::test
