#include "bots/search/tactics.hpp"

#include "rules/classic/actions.hpp"

namespace hexhold::bots {

// A bot rolls at once, unless a knight can first drive the robber from one of its hexes.
std::optional<Move> Tactics::obvious_move(const State& state, Seat seat, const Moves& legal) const {
  if (!legal.front().is<classic::Roll>()) return std::nullopt;

  const auto robber = state.board.robber;
  const bool robbed = robber && state[seat].buildings().meets((*state.island)[*robber].corners);
  if (robbed && includes<classic::PlayKnight>(legal)) return classic::PlayKnight{};
  return classic::Roll{};
}

}  // namespace hexhold::bots
