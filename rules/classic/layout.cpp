#include "rules/classic/classic.hpp"
#include "rules/classic/phrases.hpp"

namespace hexhold::classic {
namespace {

using options::Layout;

constexpr int red_pips = 5;  // of a 6 or an 8
constexpr int balancing_swaps = 600;
constexpr std::uint64_t beginner_seed = 1995;

std::vector<Terrain> terrains(std::initializer_list<std::pair<Terrain, std::size_t>> counts) {
  std::vector<Terrain> all;
  for (const auto& [terrain, count] : counts) all.insert(all.end(), count, terrain);
  return all;
}

/// All hexes, anticlockwise and inward from one of the island's six corners.
std::vector<Hex> spiral(const Island& island, Random& random) {
  Hexes tips;
  for (const Hex hex : island.hexes())
    if (island[hex].neighbours.size() == 3) tips.add(hex);

  std::vector<Hex> path{tips.nth(random.below(tips.size()))};
  Hexes left = island.hexes() - path.back();
  const auto ahead = [&](std::size_t heading) {
    const auto hex =
        island.hex_at(island[path.back()].at + directions[heading % directions.size()]);
    return hex && left.has(*hex) ? hex : std::nullopt;
  };

  std::size_t heading = 0;
  while (!ahead(heading) || ahead(heading + 1)) ++heading;  // until the sea is on the right
  while (left.any()) {
    if (const auto next = ahead(heading)) {
      path.push_back(*next);
      left.remove(*next);
    } else {
      heading += directions.size() - 1;  // turn left
    }
  }
  return path;
}

void lay_numbers(Board& board, const std::vector<Hex>& path,
                 const std::vector<std::uint8_t>& numbers) {
  std::size_t next = 0;
  for (const Hex hex : path)
    if (yield_of(board[hex].terrain)) board[hex].number = numbers.at(next++);
}

bool reds_touch(const Island& island, const Board& board) {
  const Hexes reds = board.where([](const Tile& tile) { return tile.pips() == red_pips; });
  return std::ranges::any_of(reds, [&](Hex hex) { return island[hex].neighbours.meets(reds); });
}

/// Rises with resources that have too few or too many pips, with corners that are too rich, and
/// with neighbours of the same terrain or number.
int unevenness(const Island& island, const Board& board) {
  constexpr int richest_fair_corner = 11;
  const Hexes numbered = board.numbered();
  int sum = 0;
  for (const Good resource : resources) {
    const Hexes hexes = board.of(static_cast<Terrain>(resource));
    const int excess = board.pips(hexes) - (board.pips(numbered) * hexes.size() / numbered.size());
    sum += excess * excess;
  }
  for (const Corner corner : island.corners())
    sum += 3 * std::max(0, board.pips(island[corner].hexes) - richest_fair_corner);
  for (const Hex hex : numbered) {
    for (const Hex neighbour : island[hex].neighbours) {
      if (board[hex].terrain == board[neighbour].terrain) sum += 1;
      if (board[hex].number == board[neighbour].number) sum += 2;
    }
  }
  return sum;
}

void balance(const Island& island, Board& board, Random& random) {
  const Hexes numbered = board.numbered();
  int least = unevenness(island, board);
  for (int swap = 0; swap < balancing_swaps; ++swap) {
    Board trial = board;
    Tile& a = trial[numbered.nth(random.below(numbered.size()))];
    Tile& b = trial[numbered.nth(random.below(numbered.size()))];
    if (swap % 2 == 0)
      std::swap(a.number, b.number);
    else
      std::swap(a.terrain, b.terrain);

    if (reds_touch(island, trial)) continue;
    if (const int score = unevenness(island, trial); score <= least) {
      least = score;
      board = trial;
    }
  }
}

Board lay_out(const Island& island, Recipe recipe, Layout layout, Random& random) {
  Board board;
  random.shuffle(recipe.terrains);
  std::size_t next = 0;
  for (const Hex hex : island.hexes()) {
    const bool pinned = recipe.pinned && recipe.pinned->at == hex;
    board.hexes.push_back(pinned ? *recipe.pinned : Tile{hex, recipe.terrains.at(next++)});
  }

  const std::vector<Hex> path = spiral(island, random);
  for (bool fair = false; !fair; fair = layout == Layout::spiral || !reds_touch(island, board)) {
    if (layout != Layout::spiral) random.shuffle(recipe.numbers);
    lay_numbers(board, path, recipe.numbers);
  }
  if (layout == Layout::balanced) balance(island, board, random);

  random.shuffle(recipe.harbors);
  const std::vector<Edge>& coast = island.coast();
  for (std::size_t i = 0; i < recipe.harbors.size(); ++i)
    board.harbors.push_back({coast[i * coast.size() / recipe.harbors.size()], recipe.harbors[i]});

  return board;
}

std::optional<Phrase> tile_fault(const Tile& tile, const Recipe& recipe) {
  const bool pinned = recipe.pinned && recipe.pinned->terrain == tile.terrain;
  if (!pinned && std::ranges::count(recipe.terrains, tile.terrain) == 0) return phrases.hex_terrain;
  if (!yield_of(tile.terrain) && tile.number) return phrases.hex_takes_no_number;
  if (yield_of(tile.terrain) && (tile.pips() <= 0 || tile.number == 7))
    return phrases.hex_needs_number;
  return std::nullopt;
}

}  // namespace

bool is_beginners(const Setup& setup) {
  return static_cast<Layout>(setup[options::layout]) == Layout::beginner;
}

const Island& Classic::island(int seats) const {
  if (uses_large_island(seats)) {
    static const Island large{Island::large_outline()};
    return large;
  }
  static const Island small{Island::small_outline()};
  return small;
}

Recipe Classic::recipe(int seats) const {
  using enum Terrain;
  using enum HarborTrade;
  if (!uses_large_island(seats))
    return {
        terrains({{forest, 4}, {pasture, 4}, {fields, 4}, {hills, 3}, {mountains, 3}, {desert, 1}}),
        {5, 2, 6, 3, 8, 10, 9, 12, 11, 4, 8, 10, 9, 4, 5, 6, 3, 11},
        {any, any, any, any, lumber, brick, wool, grain, ore}};
  return {
      terrains({{forest, 6}, {pasture, 6}, {fields, 6}, {hills, 5}, {mountains, 5}, {desert, 2}}),
      {2, 5, 4, 6, 3, 9, 8, 11, 11, 10, 6, 3, 8, 4, 8, 10, 11, 12, 10, 5, 4, 9, 5, 9, 12, 3, 2, 6},
      {any, any, any, any, any, lumber, brick, wool, wool, grain, ore}};
}

Board Classic::deal(const Setup& setup, Random& random) const {
  const bool fixed = is_beginners(setup);
  const Layout layout = fixed ? Layout::balanced : static_cast<Layout>(setup[options::layout]);
  SeededRandom always_the_same{beginner_seed};
  Random& luck = fixed ? always_the_same : random;

  Board board = lay_out(island(setup.seats), recipe(setup.seats), layout, luck);
  if (const Hexes deserts = board.of(Terrain::desert); parameters_.robber_starts_on_board)
    board.robber = deserts.nth(luck.below(deserts.size()));
  return board;
}

// Any mix of terrain and numbers will do, so that a game from a home-made island can be read.
std::optional<BoardFault> Classic::board_fault(const Setup& setup, const Board& board) const {
  const Island& land = island(setup.seats);
  const Recipe parts = recipe(setup.seats);
  for (const Hex hex : land.hexes()) {
    if (std::ranges::count(board.hexes, hex, &Tile::at) != 1)
      return BoardFault{phrases.hex_not_once, land[hex].name};
  }
  for (const Tile& tile : board.hexes)
    if (const auto fault = tile_fault(tile, parts)) return BoardFault{*fault, land[tile.at].name};

  for (const Harbor& harbor : board.harbors) {
    if (parts.harbors.empty()) return BoardFault{phrases.no_harbors};
    if (land[harbor.edge].hexes.size() != 1)
      return BoardFault{phrases.harbor_inland, land[harbor.edge].name};
    if (std::ranges::count(board.harbors, harbor.edge, &Harbor::edge) != 1)
      return BoardFault{phrases.two_harbors, land[harbor.edge].name};
  }
  const bool wants_robber = parameters_.robber_starts_on_board;
  if (wants_robber && !board.robber) return BoardFault{phrases.robber_missing};
  if (!wants_robber && board.robber) return BoardFault{phrases.robber_unwanted};
  return std::nullopt;
}

}  // namespace hexhold::classic
