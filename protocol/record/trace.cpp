#include "protocol/record/trace.hpp"

#include <vector>

#include "protocol/json/writer.hpp"
#include "protocol/record/record.hpp"
#include "rules/core/engine.hpp"

namespace hexhold::protocol {

std::string write_trace(const State& state, std::size_t move) {
  std::vector<Goods> hands;
  std::vector<int> points;
  std::vector<std::string> legal;
  for (const Seat seat : state.seats()) {
    hands.push_back(state[seat].hand);
    points.push_back(state.game().score(state, seat).total());
    for (const Move& next : legal_moves(state, seat))
      legal.push_back(write_recorded_move(state.setup, {seat, next}));
  }
  const Context context{state.setup};
  return ObjectWriter{}
      .add("move", std::to_string(move))
      .add("hands", write(context, hands))
      .add("points", write(context, points))
      .add("longest_road", write(context, state.longest_road))
      .add("largest_army", write(context, state.largest_army))
      .add("winners", write(context, state.outcome ? state.outcome->winners : Seats{}))
      .add("legal", array_of(legal))
      .finish();
}

}  // namespace hexhold::protocol
