#include "rules/classic/stalemate.hpp"

#include "rules/cities_knights/actions.hpp"
#include "rules/cities_knights/cities_knights.hpp"

namespace hexhold::cities_knights {
namespace {

bool could_defend(const State& state, Seat seat) {
  const auto& knights = expansion(state)[seat].knights;
  if (std::ranges::any_of(knights, &Knight::active)) return true;
  if (!knights.empty() && classic::can_ever_pay(state, activation_price)) return true;
  return classic::can_ever_pay(state, knight_price) && hooks(state).knight_sites(state, seat).any();
}

bool has_progress_ahead(const State& state, Seat seat) {
  return !state[seat].cards.empty() ||
         std::ranges::any_of(expansion(state)[seat].levels, [](Count level) { return level > 0; });
}

/// `can_ever_pay` counts only resources.
bool could_trade_commodities(const State& state) {
  return std::ranges::any_of(commodities, [&](Good commodity) {
    int held = 0;
    for (const Seat seat : state.playing) held += state[seat].hand[commodity];
    return held >= classic::harbor_rates.any;
  });
}

bool is_reward_pending(const Step& step) {
  return step.is<DrawingProgress>() || step.is<JudgeLongestRoad>();
}

}  // namespace

// With any income there is always a Defender point to play for. A city can be pillaged.
bool can_own_points_change(const State& state) {
  return classic::rules(state).has_income(state) || could_trade_commodities(state) ||
         std::ranges::any_of(state.steps, is_reward_pending) ||
         std::ranges::any_of(state.playing, [&](Seat seat) {
           return state[seat].cities.any() || has_progress_ahead(state, seat) ||
                  could_defend(state, seat);
         });
}

}  // namespace hexhold::cities_knights
