#include "rules/escape/actions.hpp"
#include "rules/escape/phrases.hpp"

namespace hexhold::escape {
namespace {

Corners corners_held(const State& state, Seat seat) {
  return state[seat].buildings() | state.island->ends_of(state[seat].roads);
}

}  // namespace

Corners network_of(const State& state, Seat seat) {
  return state.island->reach(corners_held(state, seat), state.roads());
}

Seats team_of(const State& state, Seat seat) {
  const Corners network = network_of(state, seat);
  const Edges edges = state.island->edges_at(network);
  Seats team{seat};
  for (const Seat other : state.seats())
    if (state[other].roads.meets(edges) || state[other].buildings().meets(network)) team.add(other);
  return team;
}

Teams teams_of(const State& state) {
  Teams teams;
  for (Seats left = state.seats(); left.any(); left -= teams.back())
    teams.push_back(team_of(state, left.front()));
  return teams;
}

Edges Escape::road_sites(const State& state, Seat seat) const {
  if (classic::supply_of(state[seat]).roads == 0) return {};
  return state.island->edges_at(network_of(state, seat)) - state.roads();
}

Corners Escape::settlement_sites(const State& state, Seat seat) const {
  if (classic::supply_of(state[seat]).settlements == 0) return {};
  return network_of(state, seat) & open_corners(state);
}

void Escape::road_placed(Play& play, Seat seat, Edge /*edge*/) const {
  Count& known_teams = progress(play).team_count;
  if (known_teams == 1) return;

  const auto count = static_cast<Count>(teams_of(play.state()).size());
  if (count < known_teams) play.emit(everyone, NetworksJoined{team_of(play.state(), seat)});
  known_teams = count;
}

Seats Escape::hand_viewers(const State& state, Seat seat) const {
  return state.setup.has(open_hands) ? state.seats() : Seats{seat};
}

std::optional<Refusal> GiveCard::refusal_if_unlisted(const State& state, Seat seat) {
  if (progress(state).given == gifts_a_turn) return Refusal{"gifts_used", phrases.gifts_used};
  if (team_of(state, seat) == Seats{seat}) return Refusal{"not_connected", phrases.not_connected};
  if (state[seat].hand.empty()) return Refusal{"cannot_pay", phrases.nothing_to_give};
  return std::nullopt;
}

void list_gifts(const State& state, Seat seat, Moves& moves) {
  if (progress(state).given == gifts_a_turn || state[seat].hand.empty()) return;
  for (const Seat mate : team_of(state, seat) - seat)
    for (const Good resource : resources)
      if (state[seat].hand[resource] > 0) moves.emplace_back(GiveCard{mate, resource});
}

void GiveCard::perform(Play& play, Seat seat) const {
  ++progress(play).given;
  play.emit(everyone, CardGiven{seat, to, resource});
  play.transfer(seat, to, Goods::of(resource), TransferCause::other);
}

}  // namespace hexhold::escape
