#include "rules/core/board/island.hpp"

#include <algorithm>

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

template <class Id, class Info>
std::optional<Id> find_named(const std::vector<Info>& places, std::string_view name) {
  const auto found = std::ranges::find(places, name, &Info::name);
  if (found == places.end()) return std::nullopt;
  return static_cast<Id>(found - places.begin());
}

template <class Places, class Info, class Result>
Result gather(const Island& island, Places places, Result Info::* part) {
  Result all;
  for (const auto place : places) all |= island[place].*part;
  return all;
}

/// A hexagon of `radius` rows above and below the middle one, which runs from -radius to `east`.
std::vector<Axial> outline(int radius, int east) {
  std::vector<Axial> hexes;
  for (int r = -radius; r <= radius; ++r)
    for (int q = -radius - std::min(r, 0); q <= east - std::max(r, 0); ++q) hexes.push_back({q, r});
  return hexes;
}

}  // namespace

std::string name_of(Axial at) { return std::to_string(at.q) + ',' + std::to_string(at.r); }

std::vector<Axial> Island::small_outline() { return outline(2, 2); }
std::vector<Axial> Island::large_outline() { return outline(3, 2); }

Island::Island(const std::vector<Axial>& hexes, const std::vector<std::string>& split) {
  for (const Axial at : hexes) add_hex(at, split);
  for (HexInfo& hex : hexes_)
    for (const Axial direction : directions)
      if (const auto neighbour = hex_at(hex.at + direction)) hex.neighbours.add(*neighbour);

  all_hexes_ = Hexes::first(hexes_.size());
  all_corners_ = Corners::first(corners_.size());
  all_edges_ = Edges::first(edges_.size());
  trace_coast();
}

void Island::add_hex(Axial at, const std::vector<std::string>& split) {
  const auto hex = static_cast<Hex>(hexes_.size());
  hexes_.push_back({.name = name_of(at), .at = at});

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
  corners_.push_back({.name = name});
  return static_cast<Corner>(corners_.size() - 1);
}

void Island::add_edge(const std::string& name, Hex beside, Corner from, Corner to) {
  const Edge edge = edge_named(name).value_or(static_cast<Edge>(edges_.size()));
  if (index(edge) == edges_.size())
    edges_.push_back({.name = name, .ends = {from, to}, .from = from, .to = to});

  edges_[index(edge)].hexes.add(beside);
  hexes_[index(beside)].edges.add(edge);
  for (const Corner end : {from, to}) {
    corners_[index(end)].edges.add(edge);
    corners_[index(end)].neighbours.add(other_end(edge, end));
  }
}

void Island::trace_coast() {
  Edges left;
  for (const Edge edge : edges())
    if ((*this)[edge].hexes.size() == 1) left.add(edge);

  // Corner 0 tops the first hex, and its lowest edge leaves it clockwise.
  for (Corner at{}; left.any();) {
    const Edge next = ((*this)[at].edges & left).front();
    coast_.push_back(next);
    left.remove(next);
    at = other_end(next, at);
  }
  std::ranges::rotate(coast_, coast_.end() - 1);
}

Corners Island::ends_of(Edges edges) const { return gather(*this, edges, &EdgeInfo::ends); }
Edges Island::edges_at(Corners corners) const { return gather(*this, corners, &CornerInfo::edges); }
Hexes Island::hexes_at(Corners corners) const { return gather(*this, corners, &CornerInfo::hexes); }
Corners Island::corners_of(Hexes hexes) const { return gather(*this, hexes, &HexInfo::corners); }
Edges Island::edges_of(Hexes hexes) const { return gather(*this, hexes, &HexInfo::edges); }
Corners Island::neighbours_of(Corners corners) const {
  return gather(*this, corners, &CornerInfo::neighbours);
}

Corners Island::reach(Corners from, Edges roads) const {
  for (Corners frontier = from; frontier.any(); from |= frontier) {
    const Edges onward = edges_at(frontier) & roads;
    roads -= onward;
    frontier = ends_of(onward) - from;
  }
  return from;
}

Hexes Island::shore_of(Hexes land) const {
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
  return find_named<Hex>(hexes_, name);
}
std::optional<Corner> Island::corner_named(std::string_view name) const {
  return find_named<Corner>(corners_, name);
}
std::optional<Edge> Island::edge_named(std::string_view name) const {
  return find_named<Edge>(edges_, name);
}

}  // namespace hexhold
