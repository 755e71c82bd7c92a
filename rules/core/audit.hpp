#pragma once

#include <optional>
#include <string>

#include "rules/core/state.hpp"

namespace hexhold {

/// The first invariant that a position breaks, if any: the game's own, that every seat waited for
/// has a move (G2), that every move listed is accepted, and that no secret shows (G1).
std::optional<std::string> audit(const State& state, Random& random);

}  // namespace hexhold
