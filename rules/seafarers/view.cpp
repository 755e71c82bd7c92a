#include "rules/seafarers/actions.hpp"

namespace hexhold::seafarers {

void add_to_view(const State& state, View& view, const List<StuckShip, ships_a_seat>& stuck) {
  const Seas& sea = seas(state);
  SeaView seen{.stuck = stuck};
  for (const Seat seat : state.seats()) {
    seen.fleets.push_back(
        {sea.of(seat), ships_left(state, seat), sea.flags & state[seat].buildings()});

    PlayerView& player = view.players[index(seat)];
    player.prices.push_back({"ship", {ship_price}});
    if (state.board.bonus > 0) player.add_named_points({"islands", bonus_points(state, seat)});
  }
  add_part(view.parts, seen);
}

}  // namespace hexhold::seafarers
