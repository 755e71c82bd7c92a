#include "rules/escape/actions.hpp"
#include "rules/escape/phrases.hpp"

namespace hexhold::escape {
namespace {

Corners ship_cities(const State& state) { return state.cities() & berths(state); }

bool is_played(const State& state, Card card) {
  return std::ranges::any_of(state.players,
                             [&](const Player& player) { return player.played[card] > 0; });
}

}  // namespace

Corners berths(const State& state) { return state.island->corners_of(state.board.of(starship)); }

Seats docked(const State& state) {
  return state.built_on(state.island->reach(ship_cities(state), state.roads()));
}

bool ready_to_leave(const State& state) {
  return progress(state).stocked.size() == std::ssize(resources) &&
         std::ranges::all_of(manuals, [&](Card card) { return is_played(state, card); });
}

void list_cargoes(const State& state, Seat seat, Moves& moves) {
  for (const Good resource : resources)
    if (state[seat].hand[resource] >= hold_size && !progress(state).stocked.has(resource) &&
        docked(state).has(seat))
      moves.emplace_back(StockShip{resource});
}

std::optional<Refusal> StockShip::refusal_if_unlisted(const State& state, Seat seat) {
  if (ship_cities(state).empty()) return Refusal{"no_ship_city", phrases.no_ship_city};
  if (!docked(state).has(seat)) return Refusal{"not_connected", phrases.not_docked};
  return Refusal{"cannot_pay", phrases.no_cargo};
}

void StockShip::perform(Play& play, Seat seat) const {
  classic::pay(play, seat, Goods::of(resource, hold_size));
  progress(play).stocked.add(resource);
  play.emit(everyone, ShipStocked{seat, resource});
}

void list_manuals(const State& state, Seat seat, Moves& moves) {
  if (state[seat].cards[Card::library] > 0) moves.emplace_back(PlayLibrary{});
  if (state[seat].cards[Card::university] > 0) moves.emplace_back(PlayUniversity{});
}

std::optional<Refusal> PlayLibrary::refusal_if_unlisted(const State& /*state*/, Seat /*seat*/) {
  return classic::no_such_card;
}

void PlayLibrary::perform(Play& play, Seat seat) const {
  classic::reveal_card(play, seat, Card::library);
}

std::optional<Refusal> PlayUniversity::refusal_if_unlisted(const State& /*state*/, Seat /*seat*/) {
  return classic::no_such_card;
}

void PlayUniversity::perform(Play& play, Seat seat) const {
  classic::reveal_card(play, seat, Card::university);
}

}  // namespace hexhold::escape
