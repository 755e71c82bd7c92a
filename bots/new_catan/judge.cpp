#include "bots/new_catan/judge.hpp"

#include "rules/new_catan/new_catan.hpp"

namespace hexhold::bots::new_catan_bot {
namespace {

using namespace new_catan;

namespace weight {
constexpr double extra_pip = 0.08;  // a roll in 36 on which the Green Folk add a card
constexpr double trade_pip = 0.02;  // of a resource that the Merchants would take
constexpr double blocked = 0.5;     // of a benefit's worth: the infiltrator moves on before long
constexpr double near_point = 0.45;
constexpr double near_conversion = 0.5;
}  // namespace weight

/// The Scientists' and the Diplomats' benefits, whose worth hardly depends on the board.
double fixed_worth(Benefit benefit) {
  switch (benefit) {
    case Benefit::helping_hand: return 0.7;
    case Benefit::free_settlements:
    case Benefit::points_for_sale:
    case Benefit::relief_fund: return 0.55;
    case Benefit::anti_pirate:
    case Benefit::free_development:
    case Benefit::persuasion: return 0.45;
    case Benefit::free_roads:
    case Benefit::immunity:
    case Benefit::short_distance: return 0.25;
    default: return 0;
  }
}

}  // namespace

double NewCatanJudge::bonus(const State& state, Seat seat, Corner corner) const {
  const auto benefit = outposts(state).benefit_at(corner);
  if (!benefit || colony(state).free_settlements.has(corner)) return 0;

  double worth = fixed_worth(*benefit);
  for (const Good resource : resources) {
    if (benefit != extra_of(resource) && benefit != trade_of(resource)) continue;
    const double pips =
        income(state, state[seat].buildings() | Corners{corner}, {})[index(resource)];
    worth = pips * (benefit == extra_of(resource) ? weight::extra_pip : weight::trade_pip);
  }
  return colony(state).infiltrator == corner ? weight::blocked * worth : worth;
}

double NewCatanJudge::holdings(const State& state, Seat seat) const {
  const Player& player = state[seat];
  double sum = Judge::holdings(state, seat);
  if (can_use(state, seat, Benefit::points_for_sale) && colony(state).points_sold < special_points)
    sum += weight::near_point * nearness(player.hand, point_price);

  // With a site to settle, the classic judge is saving the same cards already.
  if (player.settlements.meets(colony(state).free_settlements) &&
      game().settlement_sites(state, seat).empty()) {
    const Goods price = game().prices(state, seat, classic::Item::settlement).front();
    sum += weight::near_conversion * nearness(player.hand, price);
  }
  return sum;
}

bool NewCatanJudge::completes_move(const Step& step) const {
  return step.is<MovingPirate>() || Judge::completes_move(step);
}

Transfers NewCatanJudge::transfers(const Event& event) const {
  if (const auto* gift = event.get_if<GreenFolkGave>())
    return {{gift->seat, Goods::of(gift->resource)}};
  if (const auto* relief = event.get_if<ReliefTaken>())
    return {{relief->seat, Goods::of(relief->get) - Goods::of(relief->give)}};
  if (const auto* tried = event.get_if<PersuasionTried>(); tried != nullptr && tried->swapped)
    return between(tried->seat, tried->opponent, Goods::of(tried->give) - Goods::of(tried->get));
  return Judge::transfers(event);
}

void NewCatanJudge::add_traits(const State& state, Portraits& portraits) const {
  for (const Benefit benefit :
       {Benefit::helping_hand, Benefit::free_settlements, Benefit::points_for_sale,
        Benefit::relief_fund, Benefit::anti_pirate, Benefit::free_development, Benefit::persuasion,
        Benefit::free_roads, Benefit::short_distance}) {
    const auto owner = owner_of(state, benefit);
    for (const Seat seat : state.playing) portraits[index(seat)].add_flag(owner == seat);
  }
  for (const Seat seat : state.playing)
    portraits[index(seat)].add((state[seat].settlements & colony(state).free_settlements).size());
}

}  // namespace hexhold::bots::new_catan_bot
