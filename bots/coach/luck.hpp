#pragma once

#include "bots/network/chances.hpp"

namespace hexhold::bots {

/// What the luck of a move gave each seat, or took from it: its chance to win in `after`, less the
/// mean over all that the move could have drawn. Give each move of a game its own `seed`, so that
/// the errors of sampling cancel.
Chances luck_of(const State& before, Seat seat, const Move& move, const State& after,
                std::uint64_t seed);

}  // namespace hexhold::bots
