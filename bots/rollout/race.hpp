#pragma once

#include <span>

#include "bots/search/beam_search.hpp"
#include "rules/core/view.hpp"

namespace hexhold::bots {

/// Which of the search's plans is best, once the closest have been played on into later turns.
std::size_t best_plan(std::span<const Plan> plans, const State& guess, Seat seat,
                      const Strategy& strategy, const Skill& skill, const Counted& counted);

}  // namespace hexhold::bots
