#include "rules/core/state.hpp"

#include "rules/core/game.hpp"

namespace hexhold {
namespace {

std::optional<std::size_t> position_of(const Option& option, const Game& game) {
  const auto& offered = game.info().options;
  for (std::size_t i = 0; i < offered.size(); ++i)
    if (offered[i].key == option.key) return i;
  return std::nullopt;
}

}  // namespace

Setup::Setup(const Game& chosen, int seat_count) : game(&chosen), seats(seat_count) {
  for (const Option& option : chosen.info().options)
    values.push_back(static_cast<std::uint8_t>(option.standard));
}

int Setup::operator[](const Option& option) const {
  const auto position = position_of(option, *game);
  return position ? values[*position] : option.standard;
}

Setup& Setup::set(const Option& option, int value) {
  const auto position = position_of(option, *game);
  if (!position) throw std::logic_error("the game does not offer this option");
  values[*position] = static_cast<std::uint8_t>(value);
  return *this;
}

List<Seat, max_seats> State::order_from(Seat first) const {
  List<Seat, max_seats> order;
  for (std::size_t i = 0; i < players.size(); ++i) {
    const auto seat = static_cast<Seat>((index(first) + i) % players.size());
    if (playing.has(seat)) order.push_back(seat);
  }
  return order;
}

Seat State::after(Seat seat) const {
  const Seats later = playing - Seats::first(index(seat) + 1);
  return (later.any() ? later : playing).front();
}

Edges State::roads() const {
  Edges all;
  for (const Player& player : players) all |= player.roads;
  return all;
}

Corners State::buildings() const {
  Corners all;
  for (const Player& player : players) all |= player.buildings();
  return all;
}

std::optional<Seat> State::owner(Corner corner) const {
  for (const Seat seat : seats())
    if ((*this)[seat].buildings().has(corner)) return seat;
  return std::nullopt;
}

std::optional<Seat> State::owner(Edge edge) const {
  for (const Seat seat : seats())
    if ((*this)[seat].roads.has(edge)) return seat;
  return std::nullopt;
}

Seats State::built_on(Corners corners) const {
  Seats builders;
  for (const Seat seat : playing)
    if ((*this)[seat].buildings().meets(corners)) builders.add(seat);
  return builders;
}

}  // namespace hexhold
