#include "bots/stalemate.hpp"

#include "rules/classic/actions.hpp"

namespace hexhold::bots {
namespace {

bool helps_to_pay_for_road(const State& state, Seat seat, const classic::TradeBank& trade) {
  const Goods& hand = state[seat].hand;
  const Goods& price = classic::rules(state).prices(state, seat, classic::Item::road).front();
  return (hand - trade.give + trade.get).part_of(price).cards() > hand.part_of(price).cards();
}

}  // namespace

bool has_lost_stalemate(const State& state, Seat seat) {
  return state.outcome && state.outcome->reason == classic::stalemate &&
         !state.outcome->winners.has(seat);
}

Moves moves_towards_stalemate(const State& state, Seat seat, const Moves& legal) {
  if (!classic::only_roads_and_knights_remain(state)) return {};

  Moves moves = legal;
  std::erase_if(moves, [&](const Move& move) {
    if (move.is<classic::PlayKnight>()) return !classic::holds_knights_for_army(state, seat);
    if (const auto* trade = move.get_if<classic::TradeBank>())
      return !classic::can_ever_build_road(state, seat) ||
             !helps_to_pay_for_road(state, seat, *trade);
    return !classic::is_one_of<classic::BuildRoad, classic::PlayRoadBuilding>(*move.type());
  });
  return moves;
}

}  // namespace hexhold::bots
