#pragma once

#include <span>

#include "bots/bot.hpp"
#include "rules/core/engine.hpp"

namespace hexhold::bots {

/// One game between bots, from the deal on. A series of them follows from one stream of seeds.
class SelfPlay {
 public:
  SelfPlay(const Setup& setup, SeededRandom& seeds)
      : luck_(next_stream(seeds)),
        thought_(next_stream(seeds)),
        checking_(next_stream(seeds)),
        board_(setup.game->deal(setup, luck_)),
        state_(start(setup, board_)) {}

  /// As it was dealt.
  const Board& board() const { return board_; }
  const State& state() const { return state_; }
  /// Luck for whoever checks the game.
  Random& checking() { return checking_; }

  /// Makes moves unchecked, and tells the bots of none. Only random bots play as well that way.
  void skip_checks_and_memory() { is_hasty_ = true; }

  /// Plays until the game ends or passes `max_turns`, with a level for each seat. After each move
  /// it calls `on_move(seat, move, chance)`, and stops at any Fault that this returns.
  template <class OnMove>
  Fault play(std::span<const Level> levels, int max_turns, OnMove on_move) {
    while (!state_.outcome && state_.turn.number <= max_turns) {
      const Seat seat = next_to_move(state_, state_.playing).value();
      const Move move = choose(state_, seat, levels[index(seat)], memory_, thought_);
      Chance chance{luck_};
      const bool was_made = make(seat, move, chance);
      Fault fault = on_move(seat, move, chance);
      if (!was_made) return "a bot's move is refused";
      if (fault) return fault;
    }
    return std::nullopt;
  }

 private:
  static SeededRandom next_stream(SeededRandom& seeds) {
    const std::uint64_t high = seeds.next();
    return SeededRandom{(high << 32U) | seeds.next()};
  }

  bool make(Seat seat, const Move& move, Chance& chance) {
    if (is_hasty_) {
      apply_legal(state_, seat, move, chance);
      return true;
    }
    AddressedEvents events;
    if (apply(state_, seat, move, chance, &events)) return false;
    memory_.note(events);
    return true;
  }

  // The streams are separate, so that neither checking nor a bot's thinking changes the dice.
  SeededRandom luck_, thought_, checking_;
  Board board_;
  State state_;
  Memory memory_;
  bool is_hasty_ = false;
};

}  // namespace hexhold::bots
