#include "rules/maps/deal.hpp"

#include "rules/maps/check.hpp"

namespace hexhold::maps {
namespace {

constexpr int red_pips = 5;  // of a 6 or an 8
// On the standard islands more than one shuffle in 30 keeps the red numbers apart.
constexpr int max_shuffles = 2000;
constexpr int parting_swaps = 2000;
constexpr int balancing_swaps = 600;

/// All hexes, anticlockwise and inward from one of a hexagon's six corners. Nothing if the island
/// has a shape that such a path does not cover.
std::optional<std::vector<Hex>> spiral(const Island& island, Random& random) {
  const Hexes tips =
      island.hexes().where([&](Hex hex) { return island[hex].neighbours.size() == 3; });
  if (tips.empty()) return std::nullopt;

  std::vector<Hex> path{tips.nth(random.below(tips.size()))};
  Hexes left = island.hexes() - path.back();
  const auto ahead = [&](std::size_t heading) {
    const auto hex =
        island.hex_at(island[path.back()].at + directions[heading % directions.size()]);
    return hex && left.has(*hex) ? hex : std::nullopt;
  };

  std::size_t heading = 0;
  while (!ahead(heading) || ahead(heading + 1)) ++heading;  // until the sea is on the right
  while (island[path.back()].neighbours.meets(left)) {
    if (const auto next = ahead(heading)) {
      path.push_back(*next);
      left.remove(*next);
    } else {
      heading += directions.size() - 1;  // turn left
    }
  }
  return left.empty() ? std::optional{path} : std::nullopt;
}

/// How many 6s and 8s lie on gold or next to another (F40).
int misplaced_reds(const Island& island, const Board& board) {
  const Hexes reds = board.where([](const Tile& tile) { return tile.pips() == red_pips; });
  return static_cast<int>(std::ranges::count_if(reds, [&](Hex hex) {
    return board[hex].terrain == Terrain::gold || island[hex].neighbours.meets(reds);
  }));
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

class Dealer {
 public:
  Dealer(const Map& map, Random& random)
      : map_(&map), random_(&random), pools_(map.pools), board_(map.fixed) {}

  Board deal(Numbering numbering) && {
    deal_terrains();
    deal_numbers(numbering);
    if (numbering == Numbering::balanced) balance();
    deal_harbors();
    return board_;
  }

 private:
  const Island& island() const { return map_->island; }

  void deal_terrains() {
    for (Pool& pool : pools_) {
      random_->shuffle(pool.terrains);
      for (std::size_t next = 0; const Hex hex : pool.take_terrain)
        board_[hex].terrain = pool.terrains[next++];
    }
  }

  void deal_numbers(Numbering numbering) {
    const auto path = map_->spiral ? spiral(island(), *random_) : std::nullopt;
    if (path && numbering == Numbering::spiral) {
      lay_numbers(*path);
      return;
    }
    const auto order = path.value_or(std::vector(island().hexes().begin(), island().hexes().end()));
    for (int shuffle = 0; shuffle < max_shuffles; ++shuffle) {
      for (Pool& pool : pools_) random_->shuffle(pool.numbers);
      lay_numbers(order);
      if (misplaced_reds(island(), board_) == 0) return;
    }
    part_reds();
  }

  void lay_numbers(const std::vector<Hex>& order) {
    for (const Pool& pool : pools_)
      for (std::size_t next = 0; const Hex hex : order)
        if (pool.take_number.has(hex) && takes_number(board_[hex].terrain))
          board_[hex].number = pool.numbers[next++];
  }

  /// Two numbered hexes, picked at random, if one pool has both among its `dealt` hexes.
  std::optional<std::pair<Hex, Hex>> pick_pair(Hexes Pool::* dealt) {
    const Hexes numbered = board_.numbered();
    if (numbered.empty()) return std::nullopt;
    const Hex a = numbered.nth(random_->below(numbered.size()));
    const Hex b = numbered.nth(random_->below(numbered.size()));
    for (const Pool& pool : pools_)
      if ((pool.*dealt).has(a) && (pool.*dealt).has(b)) return std::pair{a, b};
    return std::nullopt;
  }

  /// On a big map no shuffle is lucky enough. On a crowded one some red numbers stay together.
  void part_reds() {
    int least = misplaced_reds(island(), board_);
    for (int swap = 0; swap < parting_swaps && least > 0; ++swap) {
      const auto pair = pick_pair(&Pool::take_number);
      if (!pair) continue;
      Board trial = board_;
      std::swap(trial[pair->first].number, trial[pair->second].number);
      keep_if_no_worse(trial, misplaced_reds(island(), trial), least);
    }
  }

  void balance() {
    if (board_.numbered().empty()) return;
    int least = unevenness(island(), board_);
    for (int swap = 0; swap < balancing_swaps; ++swap) {
      const bool swaps_numbers = swap % 2 == 0;
      const auto pair = pick_pair(swaps_numbers ? &Pool::take_number : &Pool::take_terrain);
      if (!pair) continue;
      Board trial = board_;
      if (swaps_numbers)
        std::swap(trial[pair->first].number, trial[pair->second].number);
      else
        std::swap(trial[pair->first].terrain, trial[pair->second].terrain);
      if (misplaced_reds(island(), trial) == 0)
        keep_if_no_worse(trial, unevenness(island(), trial), least);
    }
  }

  void keep_if_no_worse(const Board& trial, int score, int& least) {
    if (score > least) return;
    least = score;
    board_ = trial;
  }

  void deal_harbors() {
    std::vector<HarborTrade> trades = map_->harbors;
    random_->shuffle(trades);
    for (std::size_t i = 0; i < trades.size(); ++i) {
      const auto site = i < map_->harbor_sites.size() ? map_->harbor_sites[i] : free_coast();
      if (site) board_.harbors.push_back({*site, trades[i]});
    }
  }

  /// A coast that shares neither a corner nor its sea hex with a harbour, if any is left. Two
  /// harbours on one hex would be drawn on top of each other.
  std::optional<Edge> free_coast() {
    const Hexes land = board_.land();
    Hexes sea = board_.of(Terrain::sea);
    Corners taken;
    for (const Harbor& harbor : board_.harbors) {
      taken |= island()[harbor.edge].ends;
      sea -= island()[harbor.edge].hexes;
    }
    const Edges coasts = (island().edges() - island().edges_at(taken)).where([&](Edge edge) {
      return is_coast(island()[edge], land, sea);
    });
    if (coasts.empty()) return std::nullopt;
    return coasts.nth(random_->below(coasts.size()));
  }

  const Map* map_;
  Random* random_;
  std::vector<Pool> pools_;
  Board board_;
};

}  // namespace

Board deal(const Map& map, Numbering numbering, Random& random) {
  return Dealer{map, random}.deal(numbering);
}

}  // namespace hexhold::maps
