#pragma once

#include "bots/evaluation/sites.hpp"

// Where a seat's roads and ships could lead.
namespace hexhold::bots::seafarers_bot {

/// A way keeps to one kind of piece, since it can change only at a building (F9).
enum class Piece : std::uint8_t { road, ship };
inline constexpr std::array both_pieces{Piece::road, Piece::ship};

inline constexpr int longest_way = 5;

/// The corners that new pieces of one kind would reach, indexed by how many it takes.
using Rings = List<Corners, longest_way + 1>;

/// A position's free edges, sorted once so that ways can be followed a whole ring at a time.
class Chart {
 public:
  explicit Chart(const State& state);

  /// The corners that touch fog. A way ends at one, since nobody knows what lies behind it.
  const Corners& fog() const { return fog_; }
  /// The corners on which a settlement would earn the seat the map's bonus.
  Corners bonus_corners(Seat seat) const;

  /// There are fewer than `max_steps` + 1 if the ways or the seat's supply end sooner.
  Rings rings(Seat seat, Piece piece, int max_steps) const;
  /// The first edges of the shortest ways to a corner of `rings[steps]`.
  Edges first_steps(const Rings& rings, Piece piece, Corner goal, int steps) const;

 private:
  const State& state_;
  std::array<Edges, both_pieces.size()> free_edges_;  ///< By Piece.
  Corners fog_;
  Hexes land_;
};

/// Like `sites_by_distance`, by road or by ship, whichever is shorter.
SitesByDistance sites_by_land_or_sea(const State& state, Seat seat, const Corners& open,
                                     int max_steps);

/// The corners at which just one of `pieces` ends.
Corners loose_ends(const Island& island, const Edges& pieces);

/// The seat's ships at the open ends of its lines, which are those that the pirate holds up.
Edges leading_ships(const State& state, Seat seat);

}  // namespace hexhold::bots::seafarers_bot
