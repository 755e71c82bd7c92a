#include "rules/classic/target.hpp"

#include "rules/classic/map_phrases.hpp"

namespace hexhold::classic {
namespace {

/// Pairs corners that are one edge apart, as many as can be.
class Pairing {
 public:
  Pairing(const Island& island, const Corners& sites) : island_(&island), sites_(sites) {}

  /// Pairs a corner that has no partner yet, if others can change theirs to make room.
  bool pair(Corner corner, Corners& tried) {
    for (const Corner other : (*island_)[corner].neighbours& sites_) {
      if (tried.has(other)) continue;
      tried.add(other);
      std::optional<Corner>& partner = partners_[index(other)];
      if (partner && !pair(*partner, tried)) continue;
      partner = corner;
      return true;
    }
    return false;
  }

 private:
  const Island* island_;
  Corners sites_;
  std::array<std::optional<Corner>, Corners::capacity> partners_{};
};

/// How many buildings fit on these corners. Every edge joins a north corner to a south one, so by
/// Kőnig's theorem that is one less for each pair of neighbours.
int room_on(const Island& island, const Corners& sites) {
  Pairing pairing{island, sites};
  int room = sites.size();
  for (const Corner corner : sites)
    if (Corners tried; island[corner].name.ends_with('N') && pairing.pair(corner, tried)) --room;
  return room;
}

}  // namespace

Hexes possible_land(const Map& map) {
  Hexes land = map.island.hexes() - map.fixed.of(Terrain::sea);
  for (const Pool& pool : map.pools)
    if (std::ranges::none_of(pool.terrains, is_land)) land -= pool.take_terrain;
  return land;
}

int most_buildings(const Map& map, int rivals) {
  const Island& island = map.island;
  const Corners sites = island.corners_of(possible_land(map));
  int in_all = 0;
  std::array<int, opening_buildings> roomiest{};
  for (Corners left = sites; left.any();) {
    const Corners joined = island.reach({left.front()}, island.edges());
    const int room = room_on(island, joined & sites);
    in_all += room;
    int& least = *std::ranges::min_element(roomiest);
    least = std::max(least, room);
    left -= joined;
  }
  return std::min({buildings_a_seat, roomiest[0] + roomiest[1], in_all - rivals});
}

int most_buildings(const Setup& setup) {
  return most_buildings(*setup.map, opening_buildings * (setup.seats - 1));
}

int points_with(const Setup& setup, int buildings) {
  const State empty{.setup = setup};
  const Cards deck = rules(empty).stock(empty).deck;
  int points = buildings + std::min(buildings, full_supply.cities) + deck.points();
  if (rules(empty).parameters().has_longest_road) points += award_points;
  if (deck[Card::knight] >= smallest_largest_army) points += award_points;
  return points;
}

std::optional<int> Classic::most_points(const Setup& setup) const {
  const Map& land = *setup.map;
  if (setup.has(options::gold) && land.count(Terrain::hills) > 0) return std::nullopt;
  const bool erupts = setup.has(options::volcano) && land.count(Terrain::mountains) > 0;
  return points_with(setup, erupts ? most_buildings(land, 0) : most_buildings(setup));
}

std::optional<BoardFault> Classic::table_refusal(const Setup& setup) const {
  const std::optional<int> most = most_points(setup);
  if (!most || *most >= points_to_win(State{.setup = setup})) return std::nullopt;
  return BoardFault{map_phrases.target_too_high, std::to_string(*most)};
}

}  // namespace hexhold::classic
