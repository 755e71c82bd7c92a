#pragma once

#include <optional>

#include "bots/evaluation/evaluator.hpp"

namespace hexhold::bots {

/// The moves that a bot chooses without the search. This class holds the classic game's, and a
/// variant's tactics override what differs.
class Tactics {
 public:
  virtual ~Tactics() = default;

  /// A move that a rule of thumb picks, because it needs no search or the search would misjudge it.
  virtual std::optional<Move> obvious_move(const State& state, Seat seat, const Moves& legal) const;
  /// The same for a bot that uses the forecaster, which may need fewer rules of thumb.
  virtual std::optional<Move> obvious_with_forecast(const State& state, Seat seat,
                                                    const Moves& legal) const {
    return obvious_move(state, seat, legal);
  }

  /// Narrows the legal moves to those that are worth a search, and fills in the open forms that
  /// need one.
  virtual void shortlist(const State& /*state*/, Seat /*seat*/, const Evaluator& /*evaluator*/,
                         Moves& /*moves*/) const {}

  /// Whether a move takes effect only after other seats have answered it, as a missile does. The
  /// search covers one seat's moves, so it leaves such a move to `delayed_move`.
  virtual bool is_delayed(const State& /*state*/, const Move& /*move*/) const { return false; }
  /// A delayed move that is worth making, or the seat's next choice while one is being resolved.
  virtual std::optional<Move> delayed_move(const State& /*state*/, Seat /*seat*/,
                                           const Moves& /*legal*/,
                                           const ValueFunction& /*value_of*/) const {
    return std::nullopt;
  }
};

/// Whether `moves` holds a move of type T.
template <class T>
bool includes(const Moves& moves) {
  return std::ranges::any_of(moves, &Move::is<T>);
}

}  // namespace hexhold::bots
