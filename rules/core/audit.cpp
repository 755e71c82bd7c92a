#include "rules/core/audit.hpp"

#include "rules/core/engine.hpp"

namespace hexhold {
namespace {

Fault broken_move_invariant(const State& state, Seat seat, Random& random) {
  const Moves moves = legal_moves(state, seat);
  if (waiting(state).has(seat) && moves.empty()) return "a seat is waited for and has no move";
  if (const auto timed = default_move(state, seat))
    if (is_open(*timed) || refusal(state, seat, *timed)) return "a default move is refused";

  const auto& known = state.game().info().vocabulary.types();
  for (const Move& move : moves)
    if (std::ranges::find(known, move.type()) == known.end())
      return "a move is missing from the vocabulary";
  if (moves.empty()) return std::nullopt;

  const Move& sample = moves[index(random.below(static_cast<int>(moves.size())))];
  if (std::ranges::count(moves, sample) > 1) return "a move is listed twice";
  if (!is_open(sample) && refusal(state, seat, sample)) return "a listed move is refused";
  return std::nullopt;
}

Fault broken_secret_invariant(const State& state, Viewer viewer, Random& random) {
  const State other = redraw_secrets(state, viewer, random);
  if (!same(seen_by(full_view(state), viewer), seen_by(full_view(other), viewer)))
    return "a view depends on a secret";
  if (viewer && (legal_moves(state, *viewer) != legal_moves(other, *viewer) ||
                 default_move(state, *viewer) != default_move(other, *viewer)))
    return "a seat's moves depend on another's secret";
  return std::nullopt;
}

}  // namespace

Fault audit(const State& state, Random& random) {
  if (Fault broken = state.game().broken_invariant(state)) return broken;
  if (!state.outcome && waiting(state).empty()) return "nobody is waited for";
  for (const Seat seat : state.seats())
    if (Fault broken = broken_move_invariant(state, seat, random)) return broken;

  // Views cost the most, so each call checks only one viewer, who may be a spectator.
  const int viewer = random.below(state.setup.seats + 1);
  return broken_secret_invariant(
      state, viewer < state.setup.seats ? Viewer{static_cast<Seat>(viewer)} : std::nullopt, random);
}

}  // namespace hexhold
