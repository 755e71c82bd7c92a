#include "rules/new_catan/colony.hpp"

#include "rules/new_catan/phrases.hpp"

namespace hexhold::new_catan {

std::optional<Seat> owner_of(const State& state, Benefit benefit) {
  const Corner corner = outposts(state).corner_of(benefit);
  return colony(state).free_settlements.has(corner) ? std::nullopt : state.owner(corner);
}

bool owns(const State& state, Seat seat, Benefit benefit) {
  const Corner corner = outposts(state).corner_of(benefit);
  return state[seat].has_building(corner) && !colony(state).free_settlements.has(corner);
}

BenefitStatus status_of(const State& state, Benefit benefit) {
  const Colony& now = colony(state);
  if (now.infiltrator == outposts(state).corner_of(benefit)) return BenefitStatus::blocked;
  if (!owner_of(state, benefit)) return BenefitStatus::unclaimed;
  if (!now.working.has(benefit)) return BenefitStatus::waiting;
  const bool sold_out = benefit == Benefit::points_for_sale && now.points_sold == special_points;
  return now.used.has(benefit) || sold_out ? BenefitStatus::used : BenefitStatus::ready;
}

bool can_use(const State& state, Seat seat, Benefit benefit) {
  const Colony& now = colony(state);
  return (now.working - now.used).has(benefit) &&
         state[seat].has_building(outposts(state).corner_of(benefit));
}

std::optional<Refusal> benefit_refusal(const State& state, Seat seat, Benefit benefit) {
  if (can_use(state, seat, benefit)) return std::nullopt;
  if (!owns(state, seat, benefit)) return Refusal{"no_benefit", phrases.no_benefit};

  const BenefitStatus status = status_of(state, benefit);
  if (status == BenefitStatus::blocked) return Refusal{"benefit_blocked", phrases.benefit_blocked};
  if (status == BenefitStatus::waiting) return Refusal{"benefit_waiting", phrases.benefit_waiting};
  return Refusal{"benefit_used", phrases.benefit_used};
}

int points_bought(const State& state, Seat seat) {
  const Count sold = colony(state).points_sold;
  return sold > 0 && owns(state, seat, Benefit::points_for_sale) ? sold : 0;
}

void renew_benefits(Play& play) {
  const State& state = play.state();
  Colony& now = colony(play);
  const Corners held = true_buildings(state);
  for (const Benefit benefit : all_benefits - now.working) {
    const Corner corner = outposts(state).corner_of(benefit);
    if (held.has(corner) && now.infiltrator != corner) now.working.add(benefit);
  }

  now.used = {};
  now.persuasion.misses = 0;
  if (owns(state, state.turn.seat, Benefit::persuasion))
    now.persuasion.spared = std::exchange(now.persuasion.named, std::nullopt);
}

ColonyView view_of_colony(const State& state) {
  const Colony& now = colony(state);
  ColonyView view{.infiltrator = now.infiltrator,
                  .free_settlements = now.free_settlements,
                  .points_left = special_points - now.points_sold,
                  .relief_passes = now.relief_passes,
                  .persuasion = now.persuasion};
  for (const Benefit benefit : all_benefits)
    view.benefits.push_back({benefit, outposts(state).corner_of(benefit), owner_of(state, benefit),
                             status_of(state, benefit)});
  for (const Seat seat : state.seats())
    view.points_bought.push_back(static_cast<Count>(points_bought(state, seat)));
  return view;
}

}  // namespace hexhold::new_catan
