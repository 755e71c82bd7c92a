#pragma once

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

/// The six neighbours, clockwise from the north-east.
inline constexpr std::array<Axial, 6> directions{
    {{1, -1}, {1, 0}, {0, 1}, {-1, 1}, {-1, 0}, {0, -1}}};

/// The fixed graph that a game is played on. What lies on it is state: see Board.
class Island {
 public:
  struct HexInfo {
    std::string name;
    Axial at;
    Hexes neighbours;
    Corners corners;
    Edges edges;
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

  /// Each edge named in `split` becomes two halves, "EDGE/CORNER", which meet at a point that has
  /// the edge's name and touches no hex.
  explicit Island(const std::vector<Axial>& hexes, const std::vector<std::string>& split = {});

  static std::vector<Axial> small_outline();  ///< rows of 3-4-5-4-3
  static std::vector<Axial> large_outline();  ///< rows of 3-4-5-6-5-4-3

  const HexInfo& operator[](Hex hex) const { return hexes_[index(hex)]; }
  const CornerInfo& operator[](Corner corner) const { return corners_[index(corner)]; }
  const EdgeInfo& operator[](Edge edge) const { return edges_[index(edge)]; }

  Hexes hexes() const { return all_hexes_; }
  Corners corners() const { return all_corners_; }
  Edges edges() const { return all_edges_; }

  Corner other_end(Edge edge, Corner end) const {
    return (*this)[edge].from == end ? (*this)[edge].to : (*this)[edge].from;
  }
  Corners ends_of(Edges edges) const;
  Edges edges_at(Corners corners) const;
  Corners neighbours_of(Corners corners) const;
  Hexes hexes_at(Corners corners) const;
  Corners corners_of(Hexes hexes) const;
  Edges edges_of(Hexes hexes) const;
  /// The corners that can be reached from `from` over `roads`, `from` included.
  Corners reach(Corners from, Edges roads) const;

  /// Those of `land` that have fewer than six neighbours in it.
  Hexes shore_of(Hexes land) const;
  /// The edges between the island and the sea, clockwise from the north-west.
  const std::vector<Edge>& coast() const { return coast_; }

  std::optional<Hex> hex_at(Axial at) const;
  std::optional<Hex> hex_named(std::string_view name) const;
  std::optional<Corner> corner_named(std::string_view name) const;
  std::optional<Edge> edge_named(std::string_view name) const;

 private:
  void add_hex(Axial at, const std::vector<std::string>& split);
  Corner add_corner(const std::string& name);
  void add_edge(const std::string& name, Hex beside, Corner from, Corner to);
  void trace_coast();

  std::vector<HexInfo> hexes_;
  std::vector<CornerInfo> corners_;
  std::vector<EdgeInfo> edges_;
  std::vector<Edge> coast_;
  Hexes all_hexes_;
  Corners all_corners_;
  Edges all_edges_;
};

}  // namespace hexhold
