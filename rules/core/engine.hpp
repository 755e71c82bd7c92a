#pragma once

#include "rules/core/game.hpp"

namespace hexhold {

struct GameOver {
  Seats winners;
  Word reason;
};
HEXHOLD_EVENT(GameOver, (winners, reason))

/// The position at which the first move is awaited.
State start(const Setup& setup, const Board& board);

/// Who must act. Others may have moves too, such as answering an offer.
Seats waiting(const State& state);

Moves legal_moves(const State& state, Seat seat);
/// Like `legal_moves`, but it fills a list whose memory can be reused.
void list_moves(const State& state, Seat seat, Moves& moves);

/// The move that a timer would make, if the game waits for `seat`.
std::optional<Move> default_move(const State& state, Seat seat);

/// Why `move` is illegal, if it is.
std::optional<Refusal> refusal(const State& state, Seat seat, const Move& move);
/// Why `seat` can make no move of this type, if it can't.
std::optional<Refusal> explain(const State& state, Seat seat, const MoveType& type);

/// Makes a move and runs on until the game waits again or is over. A refusal changes nothing;
/// nor does an exception, such as BadChance when `chance` follows a record.
std::optional<Refusal> apply(State& state, Seat seat, const Move& move, Chance& chance,
                             AddressedEvents* events = nullptr);
/// Like `apply`, for a move that is known to be legal. It checks nothing, and if it throws, the
/// state may be half changed.
void apply_legal(State& state, Seat seat, const Move& move, Chance& chance,
                 AddressedEvents* events = nullptr);

/// Whether a move may be taken back: it is of a reversible type, it drew no luck and had no
/// secret event, and the game still waits for its maker alone.
bool can_take_back(const State& before, const State& after, Seat seat, const Move& move,
                   const Draws& draws, const AddressedEvents& events);

/// Runs steps until one waits or the game is over.
void advance(Play& play);

}  // namespace hexhold
