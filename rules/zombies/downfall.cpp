#include "rules/zombies/downfall.hpp"

#include "rules/classic/actions.hpp"
#include "rules/zombies/hordes.hpp"

namespace hexhold::zombies {

std::optional<Seat> next_in_line(const State& state, Seat holder, Seats eligible) {
  for (const Seat seat : state.order_from(holder))
    if (eligible.has(seat)) return seat;
  return std::nullopt;
}

// Longest Road has passed on already: the last road must go before the last building (Z9).
void knock_out(Play& play, Seat seat) {
  State& state = play.state();
  play.emit(everyone, classic::WipedOut{seat});
  classic::forfeit_hand(play, seat);
  state.playing.remove(seat);
  if (state.largest_army == seat)
    classic::move_award(play, "largest_army", state.largest_army,
                        next_in_line(state, seat, classic::army_leaders(state)));
  classic::retire(play, seat);
}

bool is_overrun(const State& state) {
  return std::ranges::none_of(state.board.hexes, [&](const Tile& tile) {
    return hordes(state)[tile.at] == 0 && tile.number;
  });
}

Seats best_survivors(const State& state) {
  const Seats most_points = classic::point_leaders(state, state.playing);
  return classic::leaders(
      state, 0, [&](Seat seat) { return most_points.has(seat) ? state[seat].hand.cards() : -1; });
}

}  // namespace hexhold::zombies
