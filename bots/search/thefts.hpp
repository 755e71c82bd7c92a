#pragma once

#include "bots/search/ranking.hpp"
#include "rules/core/state.hpp"

// Shortlists of the robber's moves, for games in which a search can't try them all.
namespace hexhold::bots {

/// How many cards a hex pays a seat each time that it produces.
int cards_from(const State& state, Seat seat, Hex hex);
/// What the robber on a hex would cost a seat in 36 rolls.
int robbed_income(const State& state, Seat seat, Hex hex);
/// Keeps the two most harmful hexes for each victim.
void shortlist_robber(const State& state, Seat thief, Moves& moves);

/// What a move costs the rivals, of whom the victim counts twice, less what it costs the thief.
template <class Theft, class Loss>
int harm_of(const State& state, Seat thief, const Theft& theft, Loss loss_to) {
  constexpr int own_loss_factor = 4;
  int harm = theft.victim ? loss_to(*theft.victim, theft.hex) : 0;
  for (const Seat rival : state.playing - thief) harm += loss_to(rival, theft.hex);
  return harm - (own_loss_factor * loss_to(thief, theft.hex));
}

/// Keeps the `count` most harmful moves of one type for each victim, and as many with no victim.
template <class Theft, class Loss>
void keep_most_harmful(const State& state, Seat thief, std::size_t count, Moves& moves,
                       Loss loss_to) {
  std::array<Ranking, max_seats> by_victim;  // The thief's own place is for no victim.
  for (const Move& move : moves)
    if (const auto* theft = move.get_if<Theft>())
      by_victim[index(theft->victim.value_or(thief))].add(move,
                                                          harm_of(state, thief, *theft, loss_to));
  std::erase_if(moves, [](const Move& move) { return move.is<Theft>(); });
  for (Ranking& ranking : by_victim) ranking.append_best(count, moves);
}

}  // namespace hexhold::bots
