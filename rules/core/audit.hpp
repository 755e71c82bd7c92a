#pragma once

#include "rules/core/game.hpp"

namespace hexhold {

/// The first invariant that a position breaks, if any: the game's own, that every seat waited for
/// has a move (G2), that every move listed is accepted, and that no secret shows (G1).
Fault audit(const State& state, Random& random);

}  // namespace hexhold
