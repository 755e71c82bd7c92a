#pragma once

#include "rules/core/play.hpp"

// What Seafarers adds to the state and the view. The map's own properties are in the Board.
namespace hexhold::seafarers {

inline constexpr int ships_a_seat = 15;

/// The expansion's part of the state.
struct Seas {
  List<Edges, max_seats> ships;  ///< by seat
  Edges new_ships;               ///< built in this turn
  Seats have_moved;              ///< a ship, in this turn
  Corners flags;                 ///< the buildings that earned the map's bonus
  Hexes discovered;              ///< those that began as fog

  const Edges& of(Seat seat) const { return ships[index(seat)]; }
  Edges& of(Seat seat) { return ships[index(seat)]; }
  Edges all_ships() const {
    Edges all;
    for (const Edges& fleet : ships) all |= fleet;
    return all;
  }
};
HEXHOLD_EXTRA(Seas, (ships, new_ships, have_moved, flags, discovered))

inline const Seas& seas(const State& state) { return part_of<Seas>(state.parts); }
inline Seas& seas(Play& play) { return part_of<Seas>(play.state().parts); }

struct Fleet {
  Edges ships;
  int supply = 0;
  Corners flags;
};
HEXHOLD_DATA(Fleet, (ships, supply, flags))

enum class WhyStuck : std::uint8_t {
  closed,    ///< it is part of a line between two buildings (F13)
  not_open,  ///< it is in the middle of a line (F14, F15)
  built_this_turn,
  beside_pirate,
  already_moved,
  nowhere_to_go
};
HEXHOLD_ENUM(WhyStuck, closed, not_open, built_this_turn, beside_pirate, already_moved,
             nowhere_to_go)

struct StuckShip {
  Edge edge{};
  WhyStuck why{};
};
HEXHOLD_DATA(StuckShip, (edge, why))

/// The expansion's part of the view.
struct SeaView {
  List<Fleet, max_seats> fleets;  ///< by seat
  /// While a seat could move a ship, those of its ships that can't move.
  List<StuckShip, ships_a_seat> stuck;
};
HEXHOLD_EXTRA(SeaView, (fleets, stuck))

}  // namespace hexhold::seafarers
