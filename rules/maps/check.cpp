#include "rules/maps/check.hpp"

#include "rules/core/phrases.hpp"
#include "rules/maps/phrases.hpp"

namespace hexhold::maps {
namespace {

using MaybeFault = std::optional<BoardFault>;

constexpr int least_points = 3, most_points = 20;

/// The hexes that are sure to be land or sea. A pool that holds both leaves its hexes in neither.
struct Shores {
  Hexes land, sea;
};

Shores shores_of(const Map& map) {
  Shores sure{map.fixed.land(), map.fixed.of(Terrain::sea)};
  for (const Pool& pool : map.pools)
    if (!std::ranges::all_of(pool.terrains, is_land)) sure.land -= pool.take_terrain;
  return sure;
}

MaybeFault number_fault(const Island& island, const Tile& tile) {
  if (!takes_number(tile.terrain) && tile.number)
    return BoardFault{phrases.hex_takes_no_number, island[tile.at].name};
  if (takes_number(tile.terrain) && !is_hex_number(tile.number.value_or(0)))
    return BoardFault{phrases.hex_needs_number, island[tile.at].name};
  return std::nullopt;
}

MaybeFault harbors_fault(const Island& island, const Board& board, std::vector<Edge> sites,
                         const Shores& shores) {
  for (const Harbor& harbor : board.harbors) sites.push_back(harbor.edge);
  for (const Edge edge : sites) {
    if (!is_coast(island[edge], shores.land, shores.sea))
      return BoardFault{phrases.harbor_inland, island[edge].name};
    if (std::ranges::count(sites, edge) != 1)
      return BoardFault{phrases.two_harbors, island[edge].name};
  }
  return std::nullopt;
}

/// Checks the robber, the pirate, the start and the regions.
MaybeFault places_fault(const Island& island, const Board& board, const Shores& shores) {
  Hexes on_land = board.start.value_or(Hexes{});
  if (board.robber) on_land.add(*board.robber);

  Corners in_a_region;
  for (const Hexes& region : board.regions.value_or(Regions{})) {
    const Corners corners = island.corners_of(region);
    if (const Corners shared = corners & in_a_region; shared.any())
      return BoardFault{phrases.regions_touch, island[shared.front()].name};
    in_a_region |= corners;
    on_land |= region;
  }
  if (const Hexes wet = on_land - shores.land; wet.any())
    return BoardFault{phrases.not_land, island[wet.front()].name};
  if (board.pirate && !shores.sea.has(*board.pirate))
    return BoardFault{phrases.pirate_ashore, island[*board.pirate].name};
  return std::nullopt;
}

MaybeFault points_fault(const Board& board) {
  if (board.bonus && (*board.bonus < 0 || *board.bonus > most_points))
    return BoardFault{phrases.bad_bonus};
  if (board.points && (*board.points < least_points || *board.points > most_points))
    return BoardFault{phrases.bad_points};
  return std::nullopt;
}

MaybeFault fog_fault(const Board& board) {
  const FogPool pool = board.fog.value_or(FogPool{});
  if (std::ranges::count(pool.terrains, Terrain::fog) > 0)
    return BoardFault{phrases.pool_holds_fog};
  if (std::ssize(pool.terrains) != board.of(Terrain::fog).size())
    return BoardFault{phrases.fog_terrains};
  if (std::ssize(pool.numbers) != std::ranges::count_if(pool.terrains, takes_number))
    return BoardFault{phrases.fog_numbers};
  for (const int number : pool.numbers)
    if (!is_hex_number(number)) return BoardFault{phrases.bad_number, std::to_string(number)};
  return std::nullopt;
}

/// Checks all but the tiles. `sites` are the edges that are still to be dealt a harbour.
MaybeFault features_fault(const Island& island, const Board& board, const std::vector<Edge>& sites,
                          const Shores& shores) {
  if (MaybeFault fault = harbors_fault(island, board, sites, shores)) return fault;
  if (MaybeFault fault = places_fault(island, board, shores)) return fault;
  if (MaybeFault fault = points_fault(board)) return fault;
  return fog_fault(board);
}

MaybeFault pool_fault(const Map& map, std::size_t position) {
  const Pool& pool = map.pools[position];
  if (std::ranges::count(pool.terrains, Terrain::fog) > 0)
    return BoardFault{phrases.pool_holds_fog};
  if (std::ssize(pool.terrains) != pool.take_terrain.size())
    return BoardFault{phrases.pool_terrains, std::to_string(position)};

  const Hexes with_number = pool.take_terrain - pool.take_number;
  if (with_number.any() && !std::ranges::all_of(pool.terrains, takes_number))
    return BoardFault{phrases.hex_takes_no_number, map.island[with_number.front()].name};

  const Hexes with_terrain = (pool.take_number - pool.take_terrain).where([&](Hex hex) {
    return takes_number(map.fixed[hex].terrain);
  });
  const auto needed =
      std::ranges::count_if(pool.terrains, takes_number) - with_number.size() + with_terrain.size();
  if (std::ssize(pool.numbers) != needed)
    return BoardFault{phrases.pool_numbers, std::to_string(position)};
  return std::nullopt;
}

MaybeFault pinned_tiles_fault(const Map& map) {
  Hexes pinned = map.island.hexes();
  for (const Pool& pool : map.pools) pinned -= pool.take_terrain | pool.take_number;
  for (const Hex hex : pinned)
    if (MaybeFault fault = number_fault(map.island, map.fixed[hex])) return fault;
  return std::nullopt;
}

/// A settlement takes up at most four corners: its own, and the three next to it.
MaybeFault room_fault(const Map& map, const Shores& shores) {
  const int land = map.island.hexes().size() - map.count(Terrain::sea) - map.count(Terrain::fog);
  if (land < 2) return BoardFault{phrases.too_little_land};

  const Corners foggy = map.island.corners_of(map.fixed.of(Terrain::fog));
  int corners = (map.island.corners_of(map.fixed.start.value_or(shores.land)) - foggy).size();
  // Wherever land is dealt, it has more than two corners for each hex.
  if (!map.fixed.start) corners = std::max(corners, (2 * land) - foggy.size());

  const int placed_before_last = (2 * map.max_seats) - 1;
  if (corners > 4 * placed_before_last) return std::nullopt;
  return BoardFault{phrases.no_room, std::to_string(map.max_seats)};
}

}  // namespace

bool is_coast(const Island::EdgeInfo& edge, const Hexes& land, const Hexes& sea) {
  const Hexes dry = edge.hexes - sea;
  return dry.size() == 1 && dry.meets(land);
}

void put_in_order(Board& board) {
  std::ranges::sort(board.hexes, {}, &Tile::at);
  if (board.regions) {
    board.regions->erase_if([](const Hexes& region) { return region.empty(); });
    std::ranges::sort(*board.regions, {}, &Hexes::front);
  }
  if (board.fog) {
    std::ranges::sort(board.fog->terrains);
    std::ranges::sort(board.fog->numbers);
  }
}

MaybeFault map_fault(const Map& map) {
  if (map.min_seats < 1 || map.min_seats > map.max_seats || index(map.max_seats) > max_seats)
    return BoardFault{phrases.bad_seats};
  for (std::size_t pool = 0; pool < map.pools.size(); ++pool)
    if (MaybeFault fault = pool_fault(map, pool)) return fault;
  if (MaybeFault fault = pinned_tiles_fault(map)) return fault;
  if (map.harbor_sites.size() > map.harbors.size()) return BoardFault{phrases.harbor_pool};

  const Shores shores = shores_of(map);
  if (MaybeFault fault = features_fault(map.island, map.fixed, map.harbor_sites, shores))
    return fault;
  return room_fault(map, shores);
}

MaybeFault board_fault(const Island& island, const Board& board, Terrains terrains) {
  for (const Hex hex : island.hexes())
    if (std::ranges::count(board.hexes, hex, &Tile::at) != 1)
      return BoardFault{core_phrases.hex_not_once, island[hex].name};
  for (const Tile& tile : board.hexes) {
    if (!terrains.has(tile.terrain)) return BoardFault{phrases.hex_terrain, island[tile.at].name};
    if (MaybeFault fault = number_fault(island, tile)) return fault;
  }
  if (board.land().size() < 2) return BoardFault{phrases.too_little_land};
  return features_fault(island, board, {}, {board.land(), board.of(Terrain::sea)});
}

}  // namespace hexhold::maps
