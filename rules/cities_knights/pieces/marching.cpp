#include "rules/cities_knights/actions.hpp"

namespace hexhold::cities_knights {
namespace {

constexpr Refusal no_ready_knight{"no_knight", phrases.no_ready_knight};

/// The corners that a seat's knight can get to from `start`, whatever stands on them (K23, K85).
Corners within_reach(const State& state, Seat seat, Corner start) {
  const Island& island = *state.island;
  const classic::Routes routes = classic::rules(state).routes(state, seat);
  const Corners blocked = classic::rules(state).blockers(state, seat) - start;
  const auto spread = [&](const Corners& from, const Edges& pieces) {
    return from | island.ends_of(island.edges_at(from - blocked) & pieces);
  };

  Corners by_road{start};
  Corners by_ship{start};
  while (true) {
    const Corners joined = (by_road | by_ship) & routes.joins;
    const Corners more_by_road = spread(by_road | joined, routes.roads);
    const Corners more_by_ship = spread(by_ship | joined, routes.ships);
    if (more_by_road == by_road && more_by_ship == by_ship) return (by_road | by_ship) - start;
    by_road = more_by_road;
    by_ship = more_by_ship;
  }
}

Corners refuges(const State& state, Seat seat, Corner from) {
  return within_reach(state, seat, from) - state.buildings() - all_knights(state);
}

std::optional<Hindrance> readiness_hindrance(const Knight& knight) {
  if (!knight.active) return Hindrance::inactive;
  if (knight.just_activated) return Hindrance::just_activated;
  return std::nullopt;
}

bool has_ready_knight(const State& state, Seat seat) {
  return std::ranges::any_of(expansion(state)[seat].knights, &Knight::ready);
}

}  // namespace

Corners destinations(const State& state, Seat seat, const Knight& knight) {
  Corners open = within_reach(state, seat, knight.corner) - state.buildings();
  for (const Seat owner : state.seats())
    for (const Knight& other : expansion(state)[owner].knights)
      if (owner == seat || other.strength >= knight.strength) open.remove(other.corner);
  return open;
}

std::optional<Hindrance> move_hindrance(const State& state, Seat seat, const Knight& knight) {
  if (const auto unready = readiness_hindrance(knight)) return unready;
  if (destinations(state, seat, knight).empty()) return Hindrance::nowhere_to_go;
  return std::nullopt;
}

std::optional<Hindrance> chase_hindrance(const State& state, const Knight& knight) {
  if (!expansion(state).have_landed) return Hindrance::before_first_attack;
  if (const auto unready = readiness_hindrance(knight)) return unready;
  if (!hooks(state).can_chase_from(state, knight.corner)) return Hindrance::nothing_to_chase;
  return std::nullopt;
}

void list_knight_actions(const State& state, Seat seat, Moves& moves) {
  for (const Knight& knight : expansion(state)[seat].knights) {
    if (!knight.ready()) continue;
    for (const Corner to : destinations(state, seat, knight))
      moves.emplace_back(MoveKnight{knight.corner, to});
    if (!chase_hindrance(state, knight)) moves.emplace_back(Chase{knight.corner});
  }
}

std::optional<Refusal> MoveKnight::refusal_if_unlisted(const State& state, Seat seat) {
  return has_ready_knight(state, seat) ? Refusal{"no_site", phrases.no_knight_move}
                                       : no_ready_knight;
}

void MoveKnight::perform(Play& play, Seat seat) const {
  Knight knight = lift_knight(play, seat, from);
  knight.corner = to;
  knight.active = false;
  play.emit(everyone, KnightMoved{seat, from, to});
  if (knight_owner(play.state(), to)) displace(play, seat, to);
  put_knight(play, seat, knight);
  play.then(JudgeLongestRoad{});
}

void displace(Play& play, Seat seat, Corner corner) {
  const State& state = play.state();
  const Seat victim = knight_owner(state, corner).value();
  const Knight knight = lift_knight(play, victim, corner);
  play.emit(everyone, KnightDisplaced{seat, victim, corner});

  const Retreating retreat{victim, corner, knight.strength, knight.active};
  const Corners open = state.playing.has(victim) ? refuges(state, victim, corner) : Corners{};
  if (open.empty())
    play.emit(everyone, KnightRemoved{victim, corner});
  else if (open.has_one())
    retreat.perform(play, victim, RetreatKnight{open.front()});
  else
    play.then(retreat);
}

void Retreating::list(const State& state, Seat mover, Moves& moves) const {
  classic::list_each<RetreatKnight>(refuges(state, mover, from), moves);
}

void Retreating::perform(Play& play, Seat mover, const Move& move) const {
  const Corner to = move.as<RetreatKnight>().corner;
  put_knight(play, mover, {to, static_cast<Count>(strength), active});
  play.emit(everyone, KnightRetreated{mover, from, to});
}

bool Hooks::can_chase_from(const State& state, Corner corner) const {
  return state.board.robber && (*state.island)[corner].hexes.has(*state.board.robber);
}

void Hooks::chase_moves(const State& state, Seat seat, Corner corner, Moves& moves) const {
  if (Hooks::can_chase_from(state, corner)) classic::list_robber_moves(state, seat, moves);
}

std::optional<Refusal> Chase::refusal_if_unlisted(const State& state, Seat seat) {
  if (!expansion(state).have_landed)
    return Refusal{"before_first_attack", phrases.before_first_attack};
  return has_ready_knight(state, seat) ? traits.bad_choice : no_ready_knight;
}

void Chase::perform(Play& play, Seat seat) const {
  knight_at(expansion(play)[seat], corner).active = false;
  play.emit(everyone, KnightChased{seat, corner});
  play.then(Chasing{seat, corner});
}

void Chasing::list(const State& state, Seat mover, Moves& moves) const {
  hooks(state).chase_moves(state, mover, corner, moves);
}

Move Chasing::default_move(const State& state, Seat mover) const {
  Moves moves;
  list(state, mover, moves);
  if (moves.front().is<classic::MoveRobber>())
    return classic::Robbing{mover}.default_move(state, mover);
  return moves.front();
}

}  // namespace hexhold::cities_knights
