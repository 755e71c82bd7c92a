#include <map>
#include <set>

#include "tests/support/scene.hpp"

namespace hexhold::test {
namespace {

using namespace classic;
using options::Layout;

Scene dealt(int seats, Layout layout, std::uint64_t seed) {
  return Scene{classic::game(),
               {.seats = seats,
                .options = {{options::layout, static_cast<int>(layout)}},
                .opening = true,
                .dealt = true,
                .seed = seed}};
}

std::vector<int> terrain_counts(const Board& board) {
  using enum Terrain;
  std::vector<int> counts;
  for (const Terrain terrain : {forest, pasture, fields, hills, mountains, desert})
    counts.push_back(board.of(terrain).size());
  return counts;
}

std::vector<int> harbor_counts(const Board& board) {
  std::vector<int> counts(index(HarborTrade::any) + 1);
  for (const Harbor& harbor : board.harbors) ++counts[index(harbor.trade)];
  return counts;
}

std::vector<int> row_lengths(const Island& island) {
  std::map<int, int> rows;
  for (const Hex hex : island.hexes()) ++rows[island[hex].at.r];
  std::vector<int> lengths;
  lengths.reserve(rows.size());
  for (const auto& [row, length] : rows) lengths.push_back(length);
  return lengths;
}

std::multiset<int> numbers_on(const Board& board) {
  std::multiset<int> numbers;
  for (const Hex hex : board.numbered()) numbers.insert(*board[hex].number);
  return numbers;
}

/// The widest gap between two resources' mean pips a hex.
double resource_spread(const Board& board) {
  std::vector<double> means;
  for (const Good resource : resources) {
    const Hexes hexes = board.of(static_cast<Terrain>(resource));
    means.push_back(static_cast<double>(board.pips(hexes)) / hexes.size());
  }
  return std::ranges::max(means) - std::ranges::min(means);
}

TEST_CASE("C1 the small island has its rows, terrain, harbours and robber") {
  const State state = dealt(4, Layout::spiral, 1).state;
  CHECK(row_lengths(*state.island) == std::vector{3, 4, 5, 4, 3});
  CHECK(state.island->corners().size() == 54);
  CHECK(state.island->edges().size() == 72);
  CHECK(terrain_counts(state.board) == std::vector{4, 4, 4, 3, 3, 1});
  CHECK(harbor_counts(state.board) == std::vector{1, 1, 1, 1, 1, 4});
  CHECK(state.board.robber == state.board.of(Terrain::desert).front());
}

TEST_CASE("C1 numbers spiral inward from a corner and skip the desert") {
  const std::vector expected{5, 2, 6, 3, 8, 10, 9, 12, 11, 4, 8, 10, 9, 4, 5, 6, 3, 11};
  std::vector<Axial> path{{0, -2}, {-1, -1}, {-2, 0}, {-2, 1}, {-2, 2}, {-1, 2}, {0, 2},
                          {1, 1},  {2, 0},   {2, -1}, {2, -2}, {1, -2}, {0, -1}, {-1, 0},
                          {-1, 1}, {0, 1},   {1, 0},  {1, -1}, {0, 0}};
  for (std::uint64_t seed = 0; seed < 12; ++seed) {
    const State state = dealt(4, Layout::spiral, seed).state;
    int matches = 0;
    for (int turn = 0; turn < 6; ++turn) {
      std::vector<int> numbers;
      for (Axial& at : path) {
        if (const auto number = state.board[state.island->hex_at(at).value()].number)
          numbers.push_back(*number);
        at = {-at.r, at.q + at.r};  // a sixth of a turn
      }
      matches += numbers == expected ? 1 : 0;
    }
    CHECK(matches == 1);
  }
}

TEST_CASE("C1 harbours lie on the coast and share no corner") {
  for (const int seats : {4, 6}) {
    const State state = dealt(seats, Layout::spiral, 1).state;
    Edges edges;
    for (const Harbor& harbor : state.board.harbors) edges.add(harbor.edge);
    CHECK(state.island->ends_of(edges).size() == 2 * std::ssize(state.board.harbors));
    CHECK_FALSE(state.game().board_fault(state.setup, state.board));
  }
}

TEST_CASE("C2 the bank, the deck and the pieces") {
  const State state = dealt(4, Layout::spiral, 1).state;
  CHECK(state.bank == Goods{19, 19, 19, 19, 19});
  CHECK(state.deck == Cards{{14, 2, 2, 2, 1, 1, 1, 1, 1}});
  CHECK(same(full_view(state).players[0].supply, Supply{15, 5, 4}));
}

TEST_CASE("C3 five or six players use the large island") {
  for (const int seats : {5, 6}) {
    const State state = dealt(seats, Layout::spiral, 1).state;
    CHECK(row_lengths(*state.island) == std::vector{3, 4, 5, 6, 5, 4, 3});
    CHECK(terrain_counts(state.board) == std::vector{6, 6, 6, 5, 5, 2});
    CHECK(harbor_counts(state.board) == std::vector{1, 1, 2, 1, 1, 5});
    CHECK(numbers_on(state.board) == std::multiset{2, 5, 4, 6, 3,  9,  8,  11, 11, 10,
                                                   6, 3, 8, 4, 8,  10, 11, 12, 10, 5,
                                                   4, 9, 5, 9, 12, 3,  2,  6});
    CHECK(state.bank == Goods{24, 24, 24, 24, 24});
    CHECK(state.deck == Cards{{20, 3, 3, 3, 1, 1, 1, 1, 1}});
  }
}

TEST_CASE("C3 the robber starts on either desert") {
  std::set<bool> on_the_first;
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    const Board board = dealt(6, Layout::spiral, seed).state.board;
    CHECK(board.of(Terrain::desert).has(board.robber.value()));
    on_the_first.insert(board.robber == board.of(Terrain::desert).front());
  }
  CHECK(on_the_first.size() == 2);
}

TEST_CASE("the other layouts use the same tiles and keep every 6 and 8 apart") {
  for (const Layout layout : {Layout::random, Layout::balanced, Layout::beginner}) {
    for (const int seats : {2, 3, 4, 5, 6}) {
      const State state = dealt(seats, layout, index(seats)).state;
      const Board spiral = dealt(seats, Layout::spiral, 1).state.board;
      CHECK(terrain_counts(state.board) == terrain_counts(spiral));
      CHECK(numbers_on(state.board) == numbers_on(spiral));

      const Hexes reds = state.board.showing(6) | state.board.showing(8);
      for (const Hex hex : reds) CHECK_FALSE((*state.island)[hex].neighbours.meets(reds));
    }
  }
}

TEST_CASE("a balanced island evens out resources and corners") {
  for (std::uint64_t seed = 0; seed < 8; ++seed) {
    const State state = dealt(4, Layout::balanced, seed).state;
    CHECK(resource_spread(state.board) < 1);
    for (const Corner corner : state.island->corners())
      CHECK(state.board.pips((*state.island)[corner].hexes) <= 12);
  }
}

TEST_CASE("the beginner's island is fair and always the same") {
  const Board board = dealt(4, Layout::beginner, 1).state.board;
  CHECK(same(board, dealt(3, Layout::beginner, 2).state.board));
  CHECK(resource_spread(board) < 1);
}

TEST_CASE("G3 a hex has six corners and six edges, and a road that points at it is not one") {
  const Scene game{classic::game()};
  const Island::HexInfo& middle = (*game.state.island)[game.hex("0,0")];
  Corners corners;
  for (const Name name : {"0,0,N", "1,-1,S", "0,1,N", "0,0,S", "-1,1,N", "0,-1,S"})
    corners.add(game.corner(name));
  Edges edges;
  for (const Name name : {"0,0,NE", "1,0,W", "0,1,NW", "-1,1,NE", "0,0,W", "0,0,NW"})
    edges.add(game.edge(name));

  CHECK(middle.corners == corners);
  CHECK(middle.edges == edges);
  CHECK_FALSE(middle.edges.has(game.edge("0,0,N", "1,-2,S")));
}

}  // namespace
}  // namespace hexhold::test
