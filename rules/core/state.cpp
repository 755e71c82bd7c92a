#include "rules/core/state.hpp"

#include "rules/core/game.hpp"

namespace hexhold {

Setup::Setup(const Game& chosen, int seat_count) : game(&chosen), seats(seat_count) {
  for (const Option& option : chosen.info().options) {
    if (values.at(option.slot)) throw std::logic_error("two options share a slot");
    values[option.slot] = static_cast<std::uint8_t>(option.standard);
  }
  map = &chosen.map(*this);
}

Setup& Setup::set(const Option& option, int value) {
  if (std::ranges::count(game->info().options, option.key, &Option::key) == 0)
    throw std::logic_error("the game does not offer this option");
  values[option.slot] = static_cast<std::uint8_t>(value);
  game = &game->chosen_by(*this);
  map = &game->map(*this);
  return *this;
}

List<Seat, max_seats> State::order_from(Seat first) const {
  List<Seat, max_seats> order;
  const Seats earlier = playing & Seats::first(index(first));
  for (const Seat seat : playing - earlier) order.push_back(seat);
  for (const Seat seat : earlier) order.push_back(seat);
  return order;
}

Seat State::after(Seat seat) const {
  const Seats later = playing - Seats::first(index(seat) + 1);
  return (later.any() ? later : playing).front();
}

std::optional<Seat> State::owner(Corner corner) const {
  for (const Seat seat : seats())
    if ((*this)[seat].has_building(corner)) return seat;
  return std::nullopt;
}

std::optional<Seat> State::owner(Edge edge) const {
  for (const Seat seat : seats())
    if ((*this)[seat].roads.has(edge)) return seat;
  return std::nullopt;
}

Seats State::built_on(const Corners& corners) const {
  Seats builders;
  for (const Seat seat : playing)
    if ((*this)[seat].buildings().meets(corners)) builders.add(seat);
  return builders;
}

HarborTrades State::find_harbors(Seat seat) const {
  const Corners built = (*this)[seat].buildings();
  HarborTrades held;
  for (const Harbor& harbor : board.harbors)
    if (built.meets((*island)[harbor.edge].ends)) held.add(harbor.trade);
  return held;
}

void State::update_derived() {
  for (const Seat seat : seats()) update_derived(seat);
}

void State::update_derived(Seat seat) {
  (*this)[seat].harbors = find_harbors(seat);

  const auto is_beside_number = [&](Corner corner) {
    return std::ranges::any_of((*island)[corner].hexes,
                               [&](Hex hex) { return board[hex].number.has_value(); });
  };
  earners.remove(seat);
  if (std::ranges::any_of((*this)[seat].buildings(), is_beside_number)) earners.add(seat);
}

}  // namespace hexhold
