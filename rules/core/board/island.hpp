#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "rules/core/ids.hpp"
#include "rules/core/values/list.hpp"

namespace hexhold {

/// Pointy-top axial coordinates: q grows to the east, r to the south-east.
struct Axial {
  int q = 0, r = 0;

  friend constexpr Axial operator+(Axial a, Axial b) { return {a.q + b.q, a.r + b.r}; }
  constexpr bool operator==(const Axial&) const = default;
};

/// As in "-1,2".
std::string name_of(Axial at);
/// Nothing unless `name_of` would give exactly this name.
std::optional<Axial> axial_named(std::string_view name);

/// The six neighbours, clockwise from the north-east.
inline constexpr std::array<Axial, 6> directions{
    {{1, -1}, {1, 0}, {0, 1}, {-1, 1}, {-1, 0}, {0, -1}}};

/// The fixed graph that a game is played on, with any sea that its map lists. What lies on it is
/// state: see Board.
class Island {
 public:
  struct HexInfo {
    std::string name;
    Axial at;
    Hexes neighbours;
    Corners corners;
    Edges edges;
    std::vector<Corners::Slice> corner_slices;  ///< the same as `corners`
  };
  struct CornerInfo {
    std::string name;
    Hexes hexes;
    Corners neighbours;
    Edges edges;
  };
  struct EdgeInfo {
    std::string name;
    Hexes hexes;
    Corners ends;
    Corner from{}, to{};  ///< the same two
  };

  /// Hexes are numbered row by row, in whatever order they are given. Throws BadMap if one is given
  /// twice, or if the places do not fit in their sets.
  ///
  /// Each edge named in `split` becomes two halves, "EDGE/CORNER", which meet at a point that has
  /// the edge's name and touches no hex.
  explicit Island(std::vector<Axial> hexes, const std::vector<std::string>& split = {});

  const HexInfo& operator[](Hex hex) const { return hexes_[index(hex)]; }
  const CornerInfo& operator[](Corner corner) const { return corners_[index(corner)]; }
  const EdgeInfo& operator[](Edge edge) const { return edges_[index(edge)]; }

  const Hexes& hexes() const { return all_hexes_; }
  const Corners& corners() const { return all_corners_; }
  const Edges& edges() const { return all_edges_; }
  /// Whether its sets of places fit their `Narrow` kind, as on the classic islands for up to six.
  bool is_small() const { return is_small_; }

  Corner other_end(Edge edge, Corner end) const {
    return (*this)[edge].from == end ? (*this)[edge].to : (*this)[edge].from;
  }
  Corners ends_of(const Edges& edges) const;
  Edges edges_at(const Corners& corners) const;
  Corners neighbours_of(const Corners& corners) const;
  Hexes hexes_at(const Corners& corners) const;
  Corners corners_of(const Hexes& hexes) const;
  Edges edges_of(const Hexes& hexes) const;
  /// The corners that can be reached from `from` over `roads`, `from` included.
  Corners reach(const Corners& from, const Edges& roads) const;
  /// Those of `land` that hang together by edges with one of `from`, which are in it.
  Hexes joined_to(Hexes from, const Hexes& land) const;
  /// Those of `land` that have fewer than six neighbours in it.
  Hexes shore_of(const Hexes& land) const;

  std::optional<Hex> hex_at(Axial at) const;
  std::optional<Hex> hex_named(std::string_view name) const;
  std::optional<Corner> corner_named(std::string_view name) const;
  std::optional<Edge> edge_named(std::string_view name) const;

 private:
  void add_hex(Axial at, const std::vector<std::string>& split);
  Corner add_corner(const std::string& name);
  void add_edge(const std::string& name, Hex beside, Corner from, Corner to);

  std::vector<HexInfo> hexes_;
  std::vector<CornerInfo> corners_;
  std::vector<EdgeInfo> edges_;
  std::map<std::string, Hex, std::less<>> hexes_by_name_;
  std::map<std::string, Corner, std::less<>> corners_by_name_;
  std::map<std::string, Edge, std::less<>> edges_by_name_;
  Hexes all_hexes_;
  Corners all_corners_;
  Edges all_edges_;
  bool is_small_ = false;
};

}  // namespace hexhold
