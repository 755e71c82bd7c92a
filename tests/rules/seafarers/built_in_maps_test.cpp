#include <set>

#include "rules/core/audit.hpp"
#include "tests/rules/seafarers/voyage.hpp"

namespace hexhold::test::chart {
namespace {

using namespace classic;
using namespace seafarers;

Scene deal_map(std::string_view key, int seats, std::uint64_t seed = 1) {
  const auto& choices = seafarers::map_choices;
  const auto choice = std::ranges::find(choices, key, &Choice::key) - choices.begin();
  return Scene{seafarers::game(),
               {.seats = seats,
                .options = {{map_option, static_cast<int>(choice)}},
                .opening = true,
                .dealt = true,
                .seed = seed}};
}

/// Calls `check` with `deals` games on each map, for the most seats of each size.
template <class Check>
void for_each_deal(int deals, Check check) {
  for (const Choice& choice : seafarers::map_choices) {
    for (const int seats : {4, 6}) {
      for (int seed = 0; seed < deals; ++seed) {
        INFO(choice.key, " for ", seats, ", seed ", seed);
        check(deal_map(choice.key, seats, index(seed)).state);
      }
    }
  }
}

std::vector<Hexes> islands_of(const State& state) {
  std::vector<Hexes> islands;
  for (Hexes left = state.board.land(); left.any(); left -= islands.back())
    islands.push_back(state.island->joined_to({left.front()}, left));
  std::ranges::sort(islands, std::greater{}, &Hexes::size);
  return islands;
}

TEST_CASE("F39 the fog's pool for each size of table") {
  using Numbers = std::multiset<int>;
  for (const int seats : {2, 3, 4, 5, 6}) {
    const Board board = deal_map("fog", seats).state.board;
    const FogPool pool = board.fog.value();
    const int each = seats < 5 ? 2 : 3;
    CHECK(board.of(Terrain::fog).size() == 7 * each);
    CHECK(std::ssize(pool.terrains) == 7 * each);
    for (const Terrain terrain : {Terrain::sea, Terrain::gold, Terrain::forest, Terrain::hills,
                                  Terrain::pasture, Terrain::fields, Terrain::mountains})
      CHECK(std::ranges::count(pool.terrains, terrain) == each);
    CHECK(Numbers(pool.numbers.begin(), pool.numbers.end()) ==
          (seats < 5 ? Numbers{3, 4, 4, 5, 5, 6, 8, 9, 9, 10, 10, 11}
                     : Numbers{2, 3, 3, 4, 4, 5, 5, 6, 6, 8, 8, 9, 9, 10, 10, 11, 11, 12}));
  }
}

TEST_CASE("F39 a pool has a terrain for each fog hex, and a number for each that needs one") {
  Voyage game;
  const auto accepts = [&](const FogPool& pool) {
    game.fog({"0,1", "1,1"}, pool);
    return !seafarers::game().board_fault(game.state.setup, game.state.board);
  };
  CHECK(accepts({{Terrain::desert, Terrain::gold}, {5}}));
  CHECK_FALSE(accepts({{Terrain::gold}, {5}}));
  CHECK_FALSE(accepts({{Terrain::sea, Terrain::sea, Terrain::gold}, {5}}));
  CHECK_FALSE(accepts({{Terrain::desert, Terrain::gold}}));
  CHECK_FALSE(accepts({{Terrain::desert, Terrain::gold}, {5, 9}}));
  CHECK_FALSE(accepts({{Terrain::desert, Terrain::fog}}));
}

TEST_CASE("F40 sea is listed all round the land and the fog, and ships reach every island") {
  for_each_deal(20, [](const State& state) {
    const Island& island = *state.island;
    const Hexes sea = state.board.of(Terrain::sea);
    REQUIRE((island.shore_of(island.hexes()) - sea).empty());

    const Corners reached =
        island.reach({island[sea.front()].corners.front()}, island.edges_of(sea));
    REQUIRE(reached.meets(start_corners(state)));
    for (const Hexes& land : islands_of(state)) REQUIRE(reached.meets(island.corners_of(land)));
  });
}

TEST_CASE("F40 set-up has room, wherever the others go") {
  for_each_deal(20, [](const State& state) {
    // A settlement takes up its own corner, and at most three more.
    REQUIRE(start_corners(state).size() > 4 * ((2 * state.setup.seats) - 1));
  });
}

TEST_CASE("F40 no 6 or 8 is dealt to a gold field or next to another") {
  for_each_deal(50, [](const State& state) {
    const Hexes reds = state.board.showing(6) | state.board.showing(8);
    REQUIRE(reds.size() >= 4);
    REQUIRE_FALSE(reds.meets(state.board.of(Terrain::gold)));
    for (const Hex hex : reds) REQUIRE_FALSE((*state.island)[hex].neighbours.meets(reds));
  });
}

TEST_CASE("F40 all harbours are dealt, to coasts, and no two share a corner") {
  for_each_deal(20, [](const State& state) {
    REQUIRE_FALSE(state.game().board_fault(state.setup, state.board));
    REQUIRE(state.board.harbors.size() == state.setup.map->harbors.size());
    REQUIRE(state.board.harbors.size() >= 8);
    Corners served;
    for (const Harbor& harbor : state.board.harbors) served |= (*state.island)[harbor.edge].ends;
    REQUIRE(served.size() == 2 * std::ssize(state.board.harbors));
  });
}

TEST_CASE("no two harbours of new_world lie on one sea hex, where they would hide each other") {
  const Setup setup = Setup{seafarers::game(), 4}.set(seafarers::map_option, 4);
  for (std::uint64_t seed = 1; seed <= 20; ++seed) {
    SeededRandom random{seed};
    const Board board = setup.game->deal(setup, random);
    Hexes berths;
    for (const Harbor& harbor : board.harbors) berths |= setup.map->island[harbor.edge].hexes;
    CHECK((berths - board.land()).size() == std::ssize(board.harbors));
  }
}

TEST_CASE("each map has the idea, the bonus and the target that the rules give it") {
  for (const int seats : {4, 6}) {
    INFO(seats, " seats");
    const auto dealt = [&](std::string_view key, int bonus, int points) {
      const State state = deal_map(key, seats).state;
      CHECK(state.board.bonus.value_or(0) == bonus);
      CHECK(state.board.points == points);
      return state;
    };

    const State shores = dealt("new_shores", 2, 14);
    CHECK(shores.board.start == islands_of(shores).front());
    CHECK(shores.board.of(Terrain::gold).any());
    CHECK_FALSE(shores.board.of(Terrain::gold).meets(islands_of(shores).front()));

    const State four = dealt("four_islands", 2, 13);
    CHECK(std::ssize(islands_of(four)) == seats);
    CHECK(islands_of(four).front().size() <= islands_of(four).back().size() + 1);
    CHECK(four.board.of(Terrain::desert).empty());
    CHECK_FALSE(four.board.start);

    const State foggy = dealt("fog", 0, 12);
    CHECK(islands_of(foggy).size() == 2);
    CHECK(start_corners(foggy) == foggy.island->corners_of(foggy.board.land()));

    const State belted = dealt("desert", 2, 14);
    const Regions regions = belted.board.regions.value();
    Hexes in_none = belted.board.land();
    for (const Hexes& region : regions) in_none -= region;
    CHECK(in_none == belted.board.of(Terrain::desert));
    CHECK(regions.size() == islands_of(belted).size() + 1);
    CHECK(std::ranges::count(regions, belted.board.start.value()) == 1);

    const Board world = dealt("new_world", 1, 12).board;
    CHECK_FALSE((world.robber || world.pirate || world.start || world.regions));
    CHECK(world.land() != deal_map("new_world", seats, 2).state.board.land());
  }
}

TEST_CASE("G2 timers alone carry a game through set-up and its first rounds, on every map") {
  SeededRandom random{2};
  for_each_deal(1, [&](State state) {
    while (state.turn.round < 4) {
      const Seat seat = waiting(state).front();
      Chance chance{random};
      REQUIRE_FALSE(apply(state, seat, default_move(state, seat).value(), chance));
    }
    for (const Player& player : state.players) CHECK(player.settlements.size() == 2);
    CHECK(audit(state, random).value_or("") == "");
  });
}

}  // namespace
}  // namespace hexhold::test::chart
