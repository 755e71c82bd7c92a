#include "rules/classic/actions.hpp"

namespace hexhold::classic {
namespace {

/// The holder keeps an award while among the leaders; else a lone leader takes it.
std::optional<Seat> next_holder(std::optional<Seat> holder, Seats best) {
  if (holder && best.has(*holder)) return holder;
  if (best.has_one()) return best.front();
  return std::nullopt;
}

}  // namespace

Seats road_leaders(const State& state) {
  return leaders(state, shortest_longest_road,
                 [&](Seat seat) -> int { return state[seat].road_length; });
}

Seats army_leaders(const State& state) {
  return leaders(state, smallest_largest_army, [&](Seat seat) { return state[seat].knights(); });
}

std::optional<Seat> Classic::road_holder(const State& state, RoadChange /*change*/) const {
  return next_holder(state.longest_road, road_leaders(state));
}

void measure_roads(Play& play, Seats seats, RoadChange::Cause cause) {
  State& state = play.state();
  RoadChange change{cause, seats - state.playing};
  for (const Seat seat : seats) {
    const int length = trail_length(state, seat);
    if (length != state[seat].road_length) change.seats.add(seat);
    state[seat].road_length = static_cast<Count>(length);
  }
  if (change.seats.any() && rules(state).parameters().has_longest_road)
    move_award(play, "longest_road", state.longest_road, rules(state).road_holder(state, change));
}

Seats passing_through(const State& state, Seat owner, Corner corner) {
  Seats seats;
  for (const Seat other : state.seats() - owner)
    if ((rules(state).routes(state, other).all() & (*state.island)[corner].edges).size() > 1)
      seats.add(other);
  return seats;
}

void measure_cut_roads(Play& play, Seat seat, Corner corner) {
  measure_roads(play, passing_through(play.state(), seat, corner), RoadChange::Cause::cut);
}

void measure_after_losses(Play& play, const Players& before) {
  const State& state = play.state();
  Seats changed;
  for (const Seat seat : state.seats()) {
    const Player& old = before[index(seat)];
    if (old.roads != state[seat].roads) changed.add(seat);
    for (const Corner corner : old.buildings() - state[seat].buildings())
      changed |= passing_through(state, seat, corner);
  }
  measure_roads(play, changed, RoadChange::Cause::lost);
}

void update_largest_army(Play& play) {
  State& state = play.state();
  move_award(play, "largest_army", state.largest_army,
             next_holder(state.largest_army, army_leaders(state)));
}

void move_award(Play& play, std::string_view award, std::optional<Seat>& holder,
                std::optional<Seat> to) {
  if (holder == to) return;
  play.emit(everyone, AwardMoved{Word{award}, holder, to});
  holder = to;
}

}  // namespace hexhold::classic
