#include "rules/core/board/island.hpp"

#include <algorithm>
#include <charconv>

#include "rules/core/board/fault.hpp"
#include "rules/core/phrases.hpp"

namespace hexhold {
namespace {

/// A corner or edge of a hex, by the hex that it is named after.
struct Place {
  Axial offset;
  const char* side;
};

// Clockwise from the top. Edge i runs from corner i to corner i + 1.
constexpr std::array<Place, 6> hex_corners{
    {{{0, 0}, "N"}, {{1, -1}, "S"}, {{0, 1}, "N"}, {{0, 0}, "S"}, {{-1, 1}, "N"}, {{0, -1}, "S"}}};
constexpr std::array<Place, 6> hex_edges{{{{0, 0}, "NE"},
                                          {{1, 0}, "W"},
                                          {{0, 1}, "NW"},
                                          {{-1, 1}, "NE"},
                                          {{0, 0}, "W"},
                                          {{0, 0}, "NW"}}};

std::string name_of(Axial hex, Place place) {
  return name_of(hex + place.offset) + ',' + place.side;
}

template <class Id>
std::optional<Id> find_named(const std::map<std::string, Id, std::less<>>& places,
                             std::string_view name) {
  const auto found = places.find(name);
  return found == places.end() ? std::nullopt : std::optional{found->second};
}

/// The union of one `part` of each of `places`, in a set of any width.
template <class Result, class Places, class Part>
Result gather_as(const Island& island, const Places& places, Part part) {
  Result all;
  for (const auto place : places) all |= Result{island[place].*part};
  return all;
}

/// The same, in narrow sets where the island allows it, which takes half the time.
template <class Places, class Info, class Result>
Result gather(const Island& island, const Places& places, Result Info::* part) {
  if (!island.is_small()) return gather_as<Result>(island, places, part);
  return Result{gather_as<typename Result::Narrow>(island, typename Places::Narrow{places}, part)};
}

template <class CornerSet, class EdgeSet>
CornerSet spread(const Island& island, CornerSet from, EdgeSet roads) {
  for (CornerSet frontier = from; frontier.any(); from |= frontier) {
    const EdgeSet onward = gather_as<EdgeSet>(island, frontier, &Island::CornerInfo::edges) & roads;
    roads -= onward;
    frontier = gather_as<CornerSet>(island, onward, &Island::EdgeInfo::ends) - from;
  }
  return from;
}

}  // namespace

std::string name_of(Axial at) { return std::to_string(at.q) + ',' + std::to_string(at.r); }

std::optional<Axial> axial_named(std::string_view name) {
  // Short numbers leave room to add to them without overflow. One that can't be read stays 0.
  const auto number = [](std::string_view digits) {
    std::int16_t value = 0;
    std::from_chars(digits.data(), digits.data() + digits.size(), value);
    return value;
  };
  const std::size_t comma = name.find(',');
  const Axial at{number(name.substr(0, comma)), number(name.substr(comma + 1))};
  return name_of(at) == name ? std::optional{at} : std::nullopt;
}

Island::Island(std::vector<Axial> hexes, const std::vector<std::string>& split) {
  if (hexes.size() > max_hexes)
    throw BadMap{core_phrases.too_many_hexes, std::to_string(max_hexes)};
  std::ranges::sort(hexes, {}, [](Axial at) { return std::pair{at.r, at.q}; });
  if (const auto twice = std::ranges::adjacent_find(hexes); twice != hexes.end())
    throw BadMap{core_phrases.hex_not_once, name_of(*twice)};

  for (const Axial at : hexes) add_hex(at, split);
  for (HexInfo& hex : hexes_)
    for (const Axial direction : directions)
      if (const auto neighbour = hex_at(hex.at + direction)) hex.neighbours.add(*neighbour);

  for (HexInfo& hex : hexes_) hex.corner_slices = hex.corners.slices();

  all_hexes_ = Hexes::first(hexes_.size());
  all_corners_ = Corners::first(corners_.size());
  all_edges_ = Edges::first(edges_.size());
  // No island has more hexes or corners than edges.
  is_small_ = edges_.size() <= Edges::Narrow::capacity;
}

void Island::add_hex(Axial at, const std::vector<std::string>& split) {
  const auto hex = static_cast<Hex>(hexes_.size());
  hexes_.push_back({.name = name_of(at), .at = at});
  hexes_by_name_[name_of(at)] = hex;

  for (std::size_t i = 0; i < hex_edges.size(); ++i) {
    const Corner from = add_corner(name_of(at, hex_corners[i]));
    const Corner to = add_corner(name_of(at, hex_corners[(i + 1) % hex_corners.size()]));
    corners_[index(from)].hexes.add(hex);
    hexes_.back().corners.add(from);

    const std::string name = name_of(at, hex_edges[i]);
    if (std::ranges::find(split, name) == split.end()) {
      add_edge(name, hex, from, to);
      continue;
    }
    const Corner middle = add_corner(name);
    for (const Corner end : {from, to}) add_edge(name + '/' + (*this)[end].name, hex, end, middle);
  }
}

Corner Island::add_corner(const std::string& name) {
  if (const auto known = corner_named(name)) return *known;
  if (corners_.size() == Corners::capacity) throw BadMap{core_phrases.too_spread_out};
  corners_.push_back({.name = name});
  return corners_by_name_[name] = static_cast<Corner>(corners_.size() - 1);
}

void Island::add_edge(const std::string& name, Hex beside, Corner from, Corner to) {
  const Edge edge =
      edges_by_name_.try_emplace(name, static_cast<Edge>(edges_.size())).first->second;
  if (index(edge) == Edges::capacity) throw BadMap{core_phrases.too_spread_out};
  if (index(edge) == edges_.size())
    edges_.push_back({.name = name, .ends = {from, to}, .from = from, .to = to});

  edges_[index(edge)].hexes.add(beside);
  hexes_[index(beside)].edges.add(edge);
  for (const Corner end : {from, to}) {
    corners_[index(end)].edges.add(edge);
    corners_[index(end)].neighbours.add(other_end(edge, end));
  }
}

Corners Island::ends_of(const Edges& edges) const { return gather(*this, edges, &EdgeInfo::ends); }
Edges Island::edges_at(const Corners& corners) const {
  return gather(*this, corners, &CornerInfo::edges);
}
Hexes Island::hexes_at(const Corners& corners) const {
  return gather(*this, corners, &CornerInfo::hexes);
}
Corners Island::corners_of(const Hexes& hexes) const {
  return gather(*this, hexes, &HexInfo::corners);
}
Edges Island::edges_of(const Hexes& hexes) const { return gather(*this, hexes, &HexInfo::edges); }
Corners Island::neighbours_of(const Corners& corners) const {
  return gather(*this, corners, &CornerInfo::neighbours);
}

Corners Island::reach(const Corners& from, const Edges& roads) const {
  if (!is_small_) return spread(*this, from, roads);
  return Corners{spread(*this, Corners::Narrow{from}, Edges::Narrow{roads})};
}

Hexes Island::joined_to(Hexes from, const Hexes& land) const {
  for (Hexes frontier = from; frontier.any(); from |= frontier)
    frontier = (gather(*this, frontier, &HexInfo::neighbours) & land) - from;
  return from;
}

Hexes Island::shore_of(const Hexes& land) const {
  Hexes shore;
  for (const Hex hex : land)
    if (((*this)[hex].neighbours & land).size() < std::ssize(directions)) shore.add(hex);
  return shore;
}

std::optional<Hex> Island::hex_at(Axial at) const {
  const auto found = std::ranges::find(hexes_, at, &HexInfo::at);
  if (found == hexes_.end()) return std::nullopt;
  return static_cast<Hex>(found - hexes_.begin());
}

std::optional<Hex> Island::hex_named(std::string_view name) const {
  return find_named(hexes_by_name_, name);
}
std::optional<Corner> Island::corner_named(std::string_view name) const {
  return find_named(corners_by_name_, name);
}
std::optional<Edge> Island::edge_named(std::string_view name) const {
  return find_named(edges_by_name_, name);
}

}  // namespace hexhold
