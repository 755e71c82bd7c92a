#include "rules/new_catan/new_catan.hpp"

namespace hexhold::new_catan {

bool NewCatan::allows_adjacent_buildings(const State& state) const {
  return owner_of(state, Benefit::short_distance).has_value();
}

Fault NewCatan::broken_invariant(const State& state) const {
  if (auto broken = Classic::broken_invariant(state)) return broken;

  const Colony& now = colony(state);
  Corners settlements;
  for (const Player& player : state.players) {
    if (planet().neighbours_of(player.cities).meets(player.cities))
      return "a seat has two cities one edge apart";
    settlements |= player.settlements;
  }
  if ((now.free_settlements - settlements).any()) return "a free settlement has no piece";
  if (now.infiltrator && !outposts(state).corners().has(*now.infiltrator))
    return "the infiltrator is at no outpost";
  for (const Benefit benefit : now.working)
    if (!owner_of(state, benefit) || status_of(state, benefit) == BenefitStatus::blocked)
      return "a benefit works that is unclaimed or blocked";
  if (now.points_sold > special_points) return "more special points were sold than exist";
  return std::nullopt;
}

}  // namespace hexhold::new_catan
