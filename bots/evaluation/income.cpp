#include "bots/evaluation/income.hpp"

#include <stdexcept>

namespace hexhold::bots {

YieldTable::YieldTable(const classic::Classic& game) {
  for (std::size_t terrain = 0; terrain < payouts_.size(); ++terrain) {
    const Yield& yield = game.yield(static_cast<Terrain>(terrain));
    if (yield.picks) {
      payouts_[terrain] = {{}, yield.picks->settlement, yield.picks->city, true};
      continue;
    }
    Goods paid = yield.settlement + yield.city;
    std::optional<Good> commodity;
    for (const Good good : commodities)
      if (yield.city[good] > 0) commodity = good;
    if (commodity) paid.add(*commodity, -1);
    const Good resource = std::ranges::max(resources, {}, [&](Good good) { return paid[good]; });
    if (paid[resource] != paid.cards())
      throw std::logic_error("the bots can't value a terrain that pays several resources");
    payouts_[terrain] = {resource, yield.settlement[resource], yield.city[resource], false,
                         commodity};
  }
}

PerResource YieldTable::nominal_income(const State& state, Seat seat) const {
  return income(state, state[seat].settlements, state[seat].cities,
                [&](Hex hex) { return state.board[hex].pips(); });
}

}  // namespace hexhold::bots
