#pragma once

#include "rules/core/state.hpp"
#include "storage/tables/rooms.hpp"

namespace hexhold::server {

/// A lobby that plays on from `position`, which is that of `played` after so many moves. Bots keep
/// their seats, and fill those that are out of the game. The other seats are free.
storage::Room branch_of(const storage::Room& played, const State& position, int moves);

}  // namespace hexhold::server
