#include "bots/cities_knights/hand.hpp"

#include "bots/cities_knights/invasion.hpp"
#include "bots/evaluation/evaluator.hpp"

namespace hexhold::bots::cities_knights_bot {
namespace {

using namespace cities_knights;

/// Something to save for.
struct Goal {
  Goods price;
  double worth = 0;  ///< of a hand that could pay it
  Goods paid;        ///< the part of the price that is on the board already

  double value_to(const Goods& hand) const { return worth * progress_towards(hand + paid, price); }
};
using Goals = List<Goal, 4>;

/// The quickest way to a stronger defence: to activate a knight, promote one, or build one too.
Goal defence_goal(const State& state, Seat seat) {
  constexpr double in_hand = 0.8;  // the share of the gain that the cards have
  constexpr double at_least = 0.06;
  const Holdings& holdings = expansion(state)[seat];
  int idle = 0;
  bool can_promote = false;
  for (const Knight& knight : holdings.knights) {
    if (!knight.active) idle = std::max<int>(idle, knight.strength);
    can_promote = can_promote || !promotion_hindrance(holdings, knight);
  }

  const double worth = at_least + (in_hand * Invasion{state}.gain_from(seat, std::max(idle, 1)));
  if (idle > 0) return {knight_price + activation_price, worth, knight_price};
  if (can_promote) return {promotion_price, worth};
  const bool can_build =
      knights_left(holdings, basic) > 0 && hooks(state).knight_sites(state, seat).any();
  return {knight_price + activation_price, can_build ? worth : 0};
}

Goals goals_of(const State& state, Seat seat) {
  constexpr double city = 0.65;
  constexpr double settlement = 0.6;
  constexpr double road = 0.08;
  constexpr Goods medicine_discount{.grain = 1, .ore = 1};
  const classic::Classic& game = classic::rules(state);
  const auto price_of = [&](classic::Item item) { return game.prices(state, seat, item).front(); };

  Goals goals{defence_goal(state, seat)};
  if (game.city_sites(state, seat).any())
    goals.push_back({price_of(classic::Item::city), city,
                     state[seat].cards[Card::medicine] > 0 ? medicine_discount : Goods{}});
  if (game.settlement_sites(state, seat).any())
    goals.push_back({price_of(classic::Item::settlement), settlement});
  else
    goals.push_back({price_of(classic::Item::road), road});
  return goals;
}

/// From the most valuable down.
constexpr auto worth_keeping = std::to_array<std::pair<Card, double>>({
    {Card::alchemist, 0.4},
    {Card::resource_monopoly, 0.33},
    {Card::merchant, 0.3},
    {Card::medicine, 0.3},
    {Card::deserter, 0.27},
    {Card::trade_monopoly, 0.27},
    {Card::master_merchant, 0.25},
    {Card::wedding, 0.22},
    {Card::smith, 0.22},
    {Card::inventor, 0.22},
    {Card::road_building, 0.2},
    {Card::bishop, 0.2},
    {Card::commercial_harbor, 0.2},
    {Card::warlord, 0.18},
    {Card::crane, 0.18},
    {Card::irrigation, 0.16},
    {Card::mining, 0.16},
    {Card::merchant_fleet, 0.14},
    {Card::saboteur, 0.13},
    {Card::spy, 0.12},
    {Card::diplomat, 0.07},
    {Card::engineer, 0.05},
    {Card::intrigue, 0.04},
});

}  // namespace

Plan plan_of(const State& state, Seat seat) {
  Goals goals = goals_of(state, seat);
  Goods left = state[seat].hand;
  Plan plan;
  for (const double share : {1.0, 0.5}) {
    Goal& goal =
        *std::ranges::max_element(goals, {}, [&](const Goal& each) { return each.value_to(left); });
    if (goal.value_to(left) == 0) break;
    const Goods used = left.part_of(goal.price - goal.paid);
    plan.value += share * goal.value_to(left);
    plan.reserved += used;
    left -= used;
    goal.worth = 0;
  }
  return plan;
}

Goods spare_cards(const State& state, Seat seat) {
  Goods spare = state[seat].hand - plan_of(state, seat).reserved;
  for (const Track track : tracks)
    if (expansion(state)[seat].level(track) < top_level)
      spare -= spare.part_of(improvement_price(state, seat, track));
  return spare;
}

double progress_cards_value(const Cards& cards) {
  constexpr std::array<double, progress_limit> share_by_rank{1, 0.9, 0.65, 0.3};
  double sum = 0;
  std::size_t rank = 0;
  for (const auto& [card, worth] : worth_keeping)
    for (int copy = 0; copy < cards[card] && rank < share_by_rank.size(); ++copy)
      sum += worth * share_by_rank[rank++];
  return sum;
}

}  // namespace hexhold::bots::cities_knights_bot
