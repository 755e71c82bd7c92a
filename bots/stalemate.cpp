#include "bots/stalemate.hpp"

#include "bots/saving.hpp"
#include "rules/classic/actions.hpp"

namespace hexhold::bots {

bool has_lost_stalemate(const State& state, Seat seat) {
  return state.outcome && state.outcome->reason == classic::stalemate &&
         !state.outcome->winners.has(seat);
}

Moves moves_towards_stalemate(const State& state, Seat seat, const Moves& legal) {
  if (!classic::only_roads_and_knights_remain(state)) return {};

  Moves moves = legal;
  std::erase_if(moves, [&](const Move& move) {
    if (move.is<classic::PlayKnight>()) return !classic::holds_knights_for_army(state, seat);
    if (helps_to_pay(state, seat, move, classic::Item::road))
      return !classic::can_ever_build_road(state, seat);
    return !classic::is_one_of<classic::BuildRoad, classic::PlayRoadBuilding>(*move.type());
  });
  return moves;
}

}  // namespace hexhold::bots
