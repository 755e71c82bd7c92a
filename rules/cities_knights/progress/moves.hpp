#pragma once

#include "rules/cities_knights/progress/politics.hpp"
#include "rules/cities_knights/progress/science.hpp"
#include "rules/cities_knights/progress/trade.hpp"

// Drawing and discarding progress cards. Each card's own move is in the header of its track. Its
// `list` gives the ways to play it, and its `perform` begins by spending it.
namespace hexhold::cities_knights {

struct DrawProgress {
  Track track{};

  static constexpr MoveTraits traits{};
  static constexpr Default refusal_if_unlisted{}, perform{};
};
HEXHOLD_MOVE(DrawProgress, (track))

/// One of several best defenders picks a deck (K13).
struct DrawingProgress {
  Seat seat{};

  static constexpr Refusal refusal_if_unlisted{"answer_first", phrases.draw_first};
  Seats waits_for(const State& state) const;
  void list(const State& state, Seat mover, Moves& moves) const;
  void perform(Play& play, Seat mover, const Move& move) const;
  static constexpr Default list_for_others{}, default_move{};
};
HEXHOLD_STEP(DrawingProgress, (seat))

struct DiscardProgress {
  Card card{};

  static constexpr MoveTraits traits{.when = acting};
  static std::optional<Refusal> refusal_if_unlisted(const State& state, Seat seat);
  void perform(Play& play, Seat seat) const;
};
HEXHOLD_MOVE(DiscardProgress, (card))

/// Those who hold too many on another's turn discard one (K42).
struct DiscardingProgress {
  static constexpr Refusal refusal_if_unlisted{"answer_first", phrases.discard_progress_first};
  Seats waits_for(const State& state) const;
  void list(const State& state, Seat mover, Moves& moves) const;
  void perform(Play& play, Seat mover, const Move& move) const;
  static constexpr Default list_for_others{}, default_move{};
};
HEXHOLD_STEP(DiscardingProgress, ())

}  // namespace hexhold::cities_knights
