// The maps without sea, and which games take them.

#include "protocol/json/bad_input.hpp"
#include "protocol/wire/setup.hpp"
#include "rules/catalog.hpp"
#include "rules/maps/built_in.hpp"
#include "tests/support/scene.hpp"

namespace hexhold::test {
namespace {

Setup setup_on(std::string_view game, int seats, std::string_view map) {
  return protocol::read_setup(game, seats, R"({"map": ")" + std::string{map} + "\"}");
}

/// Why a game can't be set up on a map, or "".
std::string why_not(std::string_view game, int seats, std::string_view map) {
  try {
    setup_on(game, seats, map);
    return "";
  } catch (const protocol::BadInput& error) {
    return error.what();
  }
}

struct LandMap {
  std::string_view key;
  int seats, hexes, deserts;
};
constexpr std::array<LandMap, 5> land_maps{{{"islet", 2, 14, 1},
                                            {"lagoon", 4, 21, 1},
                                            {"long_island", 4, 22, 2},
                                            {"long_island", 6, 34, 2},
                                            {"clover", 8, 43, 3}}};

TEST_CASE("each land map is one island with all it takes, under every layout") {
  for (const LandMap& map : land_maps) {
    for (int layout = 0; layout < std::ssize(classic::options::layout_choices); ++layout) {
      INFO(map.key, " for ", map.seats, ", layout ", layout);
      const Setup setup =
          setup_on("classic", map.seats, map.key).set(classic::options::layout, layout);
      SeededRandom random{index(layout)};
      const Board board = setup.game->deal(setup, random);
      const Island& island = setup.map->island;

      CHECK_FALSE(setup.game->board_fault(setup, board));
      CHECK(island.joined_to({Hex{0}}, board.land()).size() == map.hexes);
      CHECK(island.hexes().size() == map.hexes);
      CHECK(board.of(Terrain::desert).size() == map.deserts);
      CHECK(board.of(Terrain::desert).has(board.robber.value()));

      const Hexes reds = board.showing(6) | board.showing(8);
      for (const Hex hex : reds) CHECK_FALSE(island[hex].neighbours.meets(reds));
      Corners served;
      for (const Harbor& harbor : board.harbors) served |= island[harbor.edge].ends;
      CHECK(served.size() == 2 * std::ssize(board.harbors));
      for (const Good resource : resources) {
        CHECK(board.of(static_cast<Terrain>(resource)).size() >= 2);
        CHECK(std::ranges::count(board.harbors, static_cast<HarborTrade>(resource),
                                 &Harbor::trade) >= 1);
      }
    }
  }
}

TEST_CASE("the lagoon has an inner shore, with harbours of its own") {
  const Map& map = maps::built_in("lagoon", 4);
  const Island& island = map.island;
  const Edges coast =
      island.edges().where([&](Edge edge) { return island[edge].hexes.size() == 1; });
  const Corners outer = island.reach({island[coast.front()].from}, coast);
  CHECK(std::ranges::count_if(map.harbor_sites,
                              [&](Edge site) { return !outer.has(island[site].from); }) == 2);
}

TEST_CASE("C20 a map says how many it seats") {
  const auto tables = [](std::string_view map) {
    std::vector<int> seated;
    for (int seats = 2; seats <= 8; ++seats)
      if (why_not("classic", seats, map).empty()) seated.push_back(seats);
    return seated;
  };
  CHECK(tables("standard") == std::vector{2, 3, 4, 5, 6, 7, 8});
  CHECK(tables("islet") == std::vector{2});
  CHECK(tables("lagoon") == std::vector{2, 3, 4});
  CHECK(tables("long_island") == std::vector{2, 3, 4, 5, 6});
  CHECK(tables("clover") == std::vector{5, 6, 7, 8});
}

TEST_CASE("Zombies takes the land maps that seat its table, and says why it refuses the others") {
  for (const std::string_view map : {"lagoon", "long_island"}) {
    const Setup setup = setup_on("zombies", 3, map);
    SeededRandom random{1};
    CHECK_FALSE(setup.game->deal(setup, random).robber);
  }
  CHECK(why_not("zombies", 3, "islet") == "This map seats at most 2 players.");
  CHECK(why_not("zombies", 4, "clover") == "This map needs at least 5 players.");
}

TEST_CASE("Solitaire takes the land maps with one desert, and says why it refuses the others") {
  CHECK(why_not("solitaire", 1, "islet") == "");
  CHECK(why_not("solitaire", 1, "lagoon") == "");
  for (const std::string_view map : {"long_island", "clover"})
    CHECK(
        why_not("solitaire", 1, map).starts_with("Solitaire needs a map with exactly one desert"));
}

TEST_CASE("a game on land refuses a map with sea, and Seafarers one without") {
  const auto reason = [](std::string_view game, std::string_view map) {
    return find_game(game)->map_refusal(maps::built_in(map, 4)).value_or(Phrase{}).key;
  };
  for (const std::string_view game : {"classic", "zombies", "solitaire"})
    CHECK(reason(game, "new_shores") == "map.needs_ships");
  CHECK(reason("seafarers", "lagoon") == "seafarers.map_without_sea");
  CHECK(reason("seafarers", "new_world") == "");
}

}  // namespace
}  // namespace hexhold::test
