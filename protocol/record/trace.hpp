#pragma once

#include <cstddef>
#include <string>

#include "rules/core/game.hpp"

namespace hexhold::protocol {

/// Writes the line that `replay --trace` prints after the move numbered `move`.
std::string write_trace(const State& state, std::size_t move);

}  // namespace hexhold::protocol
