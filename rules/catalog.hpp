#pragma once

#include <span>
#include <string_view>

#include "rules/core/game.hpp"

namespace hexhold {

/// Every game, in the order that the lobby shows them.
std::span<const Game* const> catalog();

/// The game with this id, or null.
const Game* find_game(std::string_view id);

}  // namespace hexhold
