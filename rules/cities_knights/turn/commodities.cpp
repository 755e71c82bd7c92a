#include "rules/cities_knights/actions.hpp"

namespace hexhold::cities_knights {
namespace {

constexpr Count best_rate = 2;

constexpr auto yields =
    std::to_array<Yield>({{Terrain::forest, {.lumber = 1}, {.lumber = 1, .paper = 1}},
                          {Terrain::pasture, {.wool = 1}, {.wool = 1, .cloth = 1}},
                          {Terrain::mountains, {.ore = 1}, {.ore = 1, .coin = 1}}});

}  // namespace

const Yield* commodity_yield(Terrain terrain) {
  for (const Yield& yield : yields)
    if (yield.terrain == terrain) return &yield;
  return nullptr;
}

Goods improved_rates(const State& state, Seat seat, Goods rates) {
  const ExpansionState& all = expansion(state);
  const bool has_harbor = state[seat].harbors.has(HarborTrade::any);
  const Count usual = has_harbor ? classic::harbor_rates.any : classic::bank_rate;
  rates += Goods::of_each_commodity(has_ability(all[seat], Track::trade) ? best_rate : usual);

  GoodKinds best = state.turn.active == seat ? all.fleets : GoodKinds{};
  if (all.merchant && all.merchant->seat == seat)
    if (const auto resource = yield_of(state.board[all.merchant->hex].terrain)) best.add(*resource);
  for (const Good good : best) rates.add(good, best_rate - rates[good]);
  return rates;
}

void list_trades_at(const State& state, Seat seat, const Goods& rates, Moves& moves) {
  for (const Good give : card_goods) {
    if (state[seat].hand[give] < rates[give]) continue;
    for (const Good get : card_goods)
      if (get != give && state.bank[get] > 0)
        moves.emplace_back(classic::TradeBank{Goods::of(give, rates[give]), Goods::of(get)});
  }
}

}  // namespace hexhold::cities_knights
