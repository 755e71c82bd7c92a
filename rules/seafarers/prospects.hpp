#pragma once

#include "rules/classic/classic.hpp"

// What can still be scored at sea.
namespace hexhold::seafarers {

// On a map: target.cpp.

/// Whether nobody could ever come by a card, because set-up reaches neither a number nor fog.
bool is_start_barren(const Map& map);
/// The most that one seat could earn for new regions (F29).
int most_bonus_points(const Setup& setup);

// In a position: stalemate.cpp.

using AnchorsBySeat = std::array<Corners, max_seats>;

/// Whether a ship could be built, or ships could be moved to some effect, now or once the pirate
/// has left (G4).
bool do_ships_still_matter(const State& state, const AnchorsBySeat& anchors);

}  // namespace hexhold::seafarers
