#pragma once

#include "rules/core/state.hpp"

namespace hexhold::bots {

/// Corners that a seat could settle, by the number of roads that it must still build to them.
using Rings = List<Corners, 4>;

/// Those of `open` that lie no more than `farthest` roads away.
Rings rings_of(const State& state, Seat seat, Corners open, int farthest);

}  // namespace hexhold::bots
