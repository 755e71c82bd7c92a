#pragma once

#include "rules/core/state.hpp"

namespace hexhold::bots {

/// The corners that a seat could settle, indexed by the number of roads that it must build first.
using SitesByDistance = List<Corners, 4>;

/// Sorts the corners of `open` that are at most `max_roads` new roads away from the seat's pieces.
SitesByDistance sites_by_distance(const State& state, Seat seat, Corners open, int max_roads);

}  // namespace hexhold::bots
