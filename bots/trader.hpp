#pragma once

#include "bots/memory.hpp"
#include "bots/planner.hpp"

namespace hexhold::bots {

/// A seat's dealings with the other players, in a position whose secrets are guessed.
class Trader {
 public:
  Trader(const Judge& judge, const Appraisal& appraise, const State& guess, Seat seat)
      : judge_(judge), appraise_(appraise), state_(guess), seat_(seat), now_(appraise(guess)) {}

  Move answer(const Offer& offer) const;
  /// Confirms the seat's own offer with the best of those who accepted, or withdraws it.
  Move close(const Offer& offer) const;
  /// The offer that gains most, of those that someone might accept and that are new this turn.
  std::optional<Move> propose(const Memory& memory) const;

 private:
  Move counter(const Offer& invitation) const;
  State traded(Seat partner, const Goods& give, const Goods& get) const;
  /// Nothing if the trade can't be paid, gains too little, or feeds a seat that is about to win.
  std::optional<double> gain(Seat partner, const Goods& give, const Goods& get) const;
  bool would_tempt(Seat partner, const Goods& give, const Goods& get) const;

  const Judge& judge_;
  const Appraisal& appraise_;
  const State& state_;
  Seat seat_;
  double now_;
};

}  // namespace hexhold::bots
