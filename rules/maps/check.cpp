#include "rules/maps/check.hpp"

#include "rules/core/phrases.hpp"
#include "rules/maps/advice.hpp"
#include "rules/maps/faults.hpp"
#include "rules/maps/phrases.hpp"

namespace hexhold::maps {
namespace {

/// The hexes that are sure to be land or sea, and those whose pool may deal either.
struct Shores {
  Hexes land, sea, either;
};

Shores shores_of(const Map& map) {
  Hexes either;
  for (const Pool& pool : map.pools)
    if (!std::ranges::all_of(pool.terrains, is_land)) either |= pool.take_terrain;
  return {map.fixed.land() - either, map.fixed.of(Terrain::sea), either};
}

/// The checks that a map and a dealt board have in common.
class BoardChecker {
 public:
  BoardChecker(const Island& island, const Board& board, const Shores& shores, MapFaults& faults)
      : island_(&island), board_(&board), shores_(shores), faults_(&faults) {}

  void check_number(const Tile& tile) {
    if (!takes_number(tile.terrain) && tile.number)
      fault_at(Hexes{tile.at}, phrases.hex_takes_no_number, advice.takes_no_number);
    if (takes_number(tile.terrain) && !is_hex_number(tile.number.value_or(0)))
      fault_at(Hexes{tile.at}, phrases.hex_needs_number, advice.needs_number);
  }

  /// Checks all but the tiles. `sites` are the edges that are still to be dealt a harbour.
  void check_features(std::vector<Edge> sites) {
    for (const Harbor& harbor : board_->harbors) sites.push_back(harbor.edge);
    check_harbors(sites);
    check_regions();
    check_pieces_and_start();
    check_points();
    check_fog();
  }

 private:
  template <class Places>
  void fault_at(const Places& places, Phrase cause, Phrase what_to_do) {
    if (places.empty()) return;
    faults_->add({cause, (*island_)[places.front()].name}, what_to_do, names_of(*island_, places));
  }

  void check_harbors(const std::vector<Edge>& sites) {
    Edges taken;
    for (const Edge edge : sites) {
      const Island::EdgeInfo& site = (*island_)[edge];
      if (!is_coast(site, shores_.land | shores_.either, shores_.sea))
        fault_at(Edges{edge}, phrases.harbor_inland, advice.harbor_inland);
      else if (const Hexes unsure = site.hexes & shores_.either; unsure.any())
        faults_->add({phrases.harbor_inland, site.name}, advice.may_be_sea,
                     names_of(*island_, unsure));
      if (taken.has(edge)) fault_at(Edges{edge}, phrases.two_harbors, advice.two_harbors);
      taken.add(edge);
    }
  }

  void require_land(const Hexes& hexes, Phrase what_to_do) {
    fault_at(hexes - shores_.land - shores_.either, phrases.not_land, what_to_do);
    fault_at(hexes & shores_.either, phrases.not_land, advice.may_be_sea);
  }

  void check_regions() {
    Corners in_a_region;
    for (const Hexes& region : board_->regions.value_or(Regions{})) {
      const Corners corners = island_->corners_of(region);
      fault_at(corners & in_a_region, phrases.regions_touch, advice.regions_touch);
      in_a_region |= corners;
    }
    for (const Hexes& region : board_->regions.value_or(Regions{}))
      require_land(region, advice.region);
  }

  void check_pieces_and_start() {
    if (const auto& start = board_->start) require_land(*start, advice.start);
    if (const auto robber = board_->robber) require_land({*robber}, advice.robber);
    if (const auto pirate = board_->pirate)
      fault_at(Hexes{*pirate} - shores_.sea, phrases.pirate_ashore, advice.pirate);
  }

  void check_points() {
    if (const auto bonus = board_->bonus; bonus && (*bonus < 0 || *bonus > most_bonus))
      faults_->add({phrases.bad_bonus}, advice.bonus, {}, {most_bonus});
    if (const auto points = board_->points;
        points && (*points < least_points || *points > most_points))
      faults_->add({phrases.bad_points}, advice.points, {}, {least_points, most_points});
  }

  void check_fog() {
    const FogPool pool = board_->fog.value_or(FogPool{});
    const Hexes fog = board_->of(Terrain::fog);
    const auto terrains = static_cast<int>(pool.terrains.size());
    const auto numbers = static_cast<int>(pool.numbers.size());
    const auto needed = static_cast<int>(std::ranges::count_if(pool.terrains, takes_number));

    if (std::ranges::count(pool.terrains, Terrain::fog) > 0)
      faults_->add({phrases.pool_holds_fog}, advice.pool_holds_fog, names_of(*island_, fog));
    if (terrains != fog.size())
      faults_->add({phrases.fog_terrains}, advice.fog_terrains, names_of(*island_, fog),
                   {terrains, fog.size()});
    else if (numbers != needed)
      faults_->add({phrases.fog_numbers}, advice.fog_numbers, names_of(*island_, fog),
                   {numbers, needed});
    for (const int number : pool.numbers)
      if (!is_hex_number(number))
        faults_->add({phrases.bad_number, std::to_string(number)}, advice.unreadable);
  }

  const Island* island_;
  const Board* board_;
  Shores shores_;
  MapFaults* faults_;
};

void check_pool(const Map& map, int position, MapFaults& faults) {
  const Pool& pool = map.pools[index(position)];
  const auto fault = [&](BoardFault cause, Phrase what_to_do, const Hexes& hexes,
                         std::vector<int> counts = {}) {
    faults.add(std::move(cause), what_to_do, names_of(map.island, hexes), std::move(counts),
               position);
  };

  if (std::ranges::count(pool.terrains, Terrain::fog) > 0)
    fault({phrases.pool_holds_fog}, advice.pool_holds_fog, pool.take_terrain);
  const auto terrains = static_cast<int>(pool.terrains.size());
  const bool terrains_add_up = terrains == pool.take_terrain.size();
  if (!terrains_add_up)
    fault({phrases.pool_terrains, std::to_string(position)}, advice.pool_terrains,
          pool.take_terrain, {terrains, pool.take_terrain.size()});

  const Hexes with_number = pool.take_terrain - pool.take_number;
  const auto yielding = static_cast<int>(std::ranges::count_if(pool.terrains, takes_number));
  const bool may_waste_number = with_number.any() && yielding < terrains;
  if (may_waste_number)
    fault({phrases.hex_takes_no_number, map.island[with_number.front()].name},
          advice.number_on_dealt, with_number);

  // How many numbers it needs depends on its terrains.
  if (!terrains_add_up || may_waste_number) return;
  const Hexes with_terrain = (pool.take_number - pool.take_terrain).where([&](Hex hex) {
    return takes_number(map.fixed[hex].terrain);
  });
  const int needed = yielding - with_number.size() + with_terrain.size();
  if (const auto numbers = static_cast<int>(pool.numbers.size()); numbers != needed)
    fault({phrases.pool_numbers, std::to_string(position)}, advice.pool_numbers,
          with_terrain | (pool.take_terrain & pool.take_number), {numbers, needed});
}

/// A settlement takes up at most four corners: its own, and the three next to it. So the last of
/// the 2n settlements of n players finds a place if there are more than 4(2n - 1).
constexpr int seats_with_room(int corners) { return (corners + 3) / 8; }

void check_room(const Map& map, const Shores& shores, MapFaults& faults) {
  const int land = map.island.hexes().size() - map.count(Terrain::sea) - map.count(Terrain::fog);
  if (land < 2) {
    faults.add({phrases.too_little_land},
               map.island.hexes().empty() ? advice.empty : advice.too_little_land);
    return;
  }

  const Corners foggy = map.island.corners_of(map.fixed.of(Terrain::fog));
  const std::optional<Hexes> marked = start_in_force(map);
  const Hexes start = marked.value_or(shores.land);
  int corners = (map.island.corners_of(start) - foggy).size();
  // Wherever land is dealt, it has more than two corners for each hex.
  if (!marked) corners = std::max(corners, (2 * land) - foggy.size());

  const int wanted = std::min(map.max_seats, static_cast<int>(max_seats));
  const int seats = seats_with_room(corners);
  if (seats >= wanted) return;
  faults.add({phrases.no_room, std::to_string(wanted)},
             seats > 0 ? advice.room_for_fewer : advice.no_room, names_of(map.island, start),
             seats > 0 ? std::vector{wanted, seats} : std::vector<int>{});
}

}  // namespace

bool is_coast(const Island::EdgeInfo& edge, const Hexes& land, const Hexes& sea) {
  const Hexes dry = edge.hexes - sea;
  return dry.has_one() && dry.meets(land);
}

std::optional<Hexes> start_in_force(const Map& map) {
  return map.has_sea() ? map.fixed.start : std::nullopt;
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

void find_faults(const Map& map, MapFaults& faults) {
  if (map.min_seats < 1 || map.min_seats > map.max_seats || index(map.max_seats) > max_seats)
    faults.add({phrases.bad_seats}, advice.seats, {}, {static_cast<int>(max_seats)});
  for (int pool = 0; pool < std::ssize(map.pools); ++pool) check_pool(map, pool, faults);

  const Shores shores = shores_of(map);
  BoardChecker checker{map.island, map.fixed, shores, faults};
  Hexes pinned = map.island.hexes();
  for (const Pool& pool : map.pools) pinned -= pool.take_terrain | pool.take_number;
  for (const Hex hex : pinned) checker.check_number(map.fixed[hex]);

  if (map.harbor_sites.size() > map.harbors.size())
    faults.add({phrases.harbor_pool}, advice.harbor_pool, names_of(map.island, map.harbor_sites),
               {static_cast<int>(map.harbors.size()), static_cast<int>(map.harbor_sites.size())});
  checker.check_features(map.harbor_sites);
  check_room(map, shores, faults);
}

std::optional<BoardFault> board_fault(const Island& island, const Board& board, Terrains terrains) {
  for (const Hex hex : island.hexes())
    if (std::ranges::count(board.hexes, hex, &Tile::at) != 1)
      return BoardFault{core_phrases.hex_not_once, island[hex].name};

  MapFaults faults;
  BoardChecker checker{island, board, {board.land(), board.of(Terrain::sea)}, faults};
  for (const Tile& tile : board.hexes) {
    if (!terrains.has(tile.terrain)) return BoardFault{phrases.hex_terrain, island[tile.at].name};
    checker.check_number(tile);
    if (!faults.all().empty()) return faults.first_cause();
  }
  if (board.land().size() < 2) return BoardFault{phrases.too_little_land};
  checker.check_features({});
  return faults.first_cause();
}

}  // namespace hexhold::maps
