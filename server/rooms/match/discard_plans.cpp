#include "server/rooms/match/discard_plans.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <utility>

#include "protocol/json/reader.hpp"
#include "protocol/json/writer.hpp"
#include "rules/classic/steps.hpp"
#include "rules/core/engine.hpp"

namespace hexhold::server {

Seats DiscardPlans::due(const State& state) const {
  Seats seats;
  for (const Seat seat : waiting(state))
    if (keep[index(seat)] && state.steps.back().is<classic::Discarding>()) seats.add(seat);
  return seats;
}

Move DiscardPlans::discard_for(const State& state, Seat seat) const {
  const int count = legal_moves(state, seat).front().as<classic::OpenDiscard>().count;
  return classic::Discard{cards_to_discard(state[seat].hand, count, keep[index(seat)].value())};
}

DiscardPlans discard_plans(const storage::Room& room) {
  DiscardPlans plans;
  std::ranges::transform(room.seats, plans.keep.begin(), discard_plan_of);
  return plans;
}

std::optional<Goods> discard_plan_of(const storage::Seat& seat) {
  if (!seat.discard_plan) return std::nullopt;
  return protocol::Reader{{}}.read<Goods>(protocol::parse(*seat.discard_plan), "plan");
}

void set_discard_plan(storage::Seat& seat, const std::optional<Goods>& keep) {
  seat.discard_plan.reset();
  if (keep) seat.discard_plan = protocol::write({}, *keep);
}

Goods cards_to_discard(const Goods& hand, int count, const Goods& keep) {
  Goods left = hand;
  const auto rank = [&](Good good) {
    return std::pair{std::max(left[good] - keep[good], 0), left[good]};
  };
  for (int picked = 0; picked < count; ++picked)
    left.add(*std::ranges::max_element(card_goods, {}, rank), -1);
  return hand - left;
}

}  // namespace hexhold::server
