#pragma once

#include "bots/evaluation/evaluator.hpp"
#include "bots/memory.hpp"

namespace hexhold::bots {

inline constexpr double min_gain_to_accept = 0.02;
/// Every offer costs the other players time, so making one takes a larger gain than accepting one.
inline constexpr double min_gain_to_offer = 0.05;

/// Whom a seat may ask now. It asks each rival only once in as many turns as it has rivals, so
/// that even at a table full of bots nobody has more than one offer a round to answer.
/// Everyone sees who is asked, so that must not depend on what only this seat knows (G1).
Seats askable(const State& state, Seat seat, const Evaluator& evaluator, const Memory& memory);

/// Decides a seat's trades with the other players, in one guess at the hidden cards.
class Trader {
 public:
  Trader(const Evaluator& evaluator, const ValueFunction& value_of, const State& guess, Seat seat)
      : evaluator_(evaluator),
        value_of_(value_of),
        state_(guess),
        seat_(seat),
        present_value_(value_of(guess)) {}

  /// Accepts, declines or counters another seat's offer.
  Move answer(const Offer& offer) const;
  /// Confirms the seat's own offer with the best of those who accepted, or withdraws it.
  Move close(const Offer& offer) const;
  /// The offer that gains most, of those that someone might accept and that were not refused
  /// lately.
  std::optional<Move> propose(const Memory& memory) const;

 private:
  Move counter(const Offer& invitation) const;
  State after_trade(Seat partner, const Goods& give, const Goods& get) const;
  /// It is empty if the seat can't pay, gains too little, or would help a seat that is about to
  /// win.
  std::optional<double> gain(Seat partner, const Goods& give, const Goods& get) const;
  bool would_tempt(Seat partner, const Goods& give, const Goods& get) const;

  const Evaluator& evaluator_;
  const ValueFunction& value_of_;
  const State& state_;
  Seat seat_;
  double present_value_;
};

}  // namespace hexhold::bots
