#pragma once

#include "bots/coach/advantage.hpp"
#include "bots/coach/playout.hpp"

namespace hexhold::bots {

/// What the better of two moves has over the other. protocol/wire/phrases/coach_phrases.hpp has a
/// sentence for each kind but `advantage`.
struct Reason {
  enum class Kind : std::uint8_t {
    wins,
    may_win,
    may_lose,
    helps_leader,
    longest_road,
    largest_army,
    points,
    may_score,
    rival_scores,
    over_limit,
    takes_cards,
    income,
    new_resource,
    robs_leader,
    slows_leader,
    slows_rivals,
    harbor,
    site,
    blocks,
    knight,
    card,
    better_card,
    more_cards,
    hand,
    road,
    scarce,
    advantage,
    overall
  };
  Kind kind = Kind::overall;
  int amount = 0;  ///< of points or cards, for the kinds that count any
  Good resource{}, other_resource{};
  const Advantage* advantage = nullptr;  ///< one of the game's Strategy

  bool operator==(const Reason&) const = default;
};

/// Two moves of a seat in one position, and where each leads by the end of the turn.
struct Lines {
  Seat seat{};
  State start;
  Move better_move, worse_move;
  Endings better, worse;
};

/// The weightiest thing that is true of the two lines.
Reason reason_for(const Lines& lines);

}  // namespace hexhold::bots
