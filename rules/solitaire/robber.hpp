#pragma once

#include "rules/classic/steps.hpp"
#include "rules/solitaire/phrases.hpp"

// A seven in solitaire, and the hexes that it destroys: S5 to S11.
namespace hexhold::solitaire {

/// A destroyed hex keeps its terrain and has no number, so the board alone says which they are.
Hexes destroyed_hexes(const Board& board);
bool robber_in_desert(const Board& board);

/// Queues all that a seven does when no knight stops it.
void let_robber_strike(Play& play, Seat seat);

/// Gives up a knight to cancel a seven.
struct RepelRobber {
  static constexpr MoveTraits traits{};
  static constexpr Default refusal_if_unlisted{}, perform{};
};
HEXHOLD_MOVE(RepelRobber, ())

struct FaceRobber {
  static constexpr MoveTraits traits{};
  static constexpr Default refusal_if_unlisted{}, perform{};
};
HEXHOLD_MOVE(FaceRobber, ())

struct ForfeitCard {
  Card card{};

  static constexpr MoveTraits traits{.bad_choice = {"no_card", phrases.bad_forfeit}};
  void perform(Play& play, Seat seat) const;
  static constexpr Default refusal_if_unlisted{};
};
HEXHOLD_MOVE(ForfeitCard, (card))

/// The chance to cancel a seven.
struct RobberAlarm {
  Seat seat{};

  void list(const State& state, Seat mover, Moves& moves) const;
  Refusal refusal_if_unlisted(const State& state, Seat mover, const MoveType& type) const;
  void perform(Play& play, Seat mover, const Move& move) const;
  static constexpr Default waits_for{}, list_for_others{}, default_move{};
};
HEXHOLD_STEP(RobberAlarm, (seat))

struct ForfeitingCard {
  Seat seat{};

  static constexpr Refusal refusal_if_unlisted{"forfeit_first", phrases.forfeit_first};
  Seats waits_for(const State& state) const;
  void list(const State& state, Seat mover, Moves& moves) const;
  Move default_move(const State& state, Seat mover) const;
  static constexpr Default list_for_others{}, perform{};
};
HEXHOLD_STEP(ForfeitingCard, (seat))

/// The robber rolls for his next hex.
struct RobberRoams {
  void run(Play& play) const;
};
HEXHOLD_STEP(RobberRoams, ())

/// A played knight drives the robber to a hex of the player's choice.
struct ChasingRobber {
  Seat seat{};

  static constexpr Refusal refusal_if_unlisted = classic::Robbing::refusal_if_unlisted;
  void list(const State& state, Seat mover, Moves& moves) const;
  Move default_move(const State& state, Seat mover) const;
  void perform(Play& play, Seat mover, const Move& move) const;
  static constexpr Default waits_for{}, list_for_others{};
};
HEXHOLD_STEP(ChasingRobber, (seat))

struct RobberRepelled {
  Seat seat{};
};
HEXHOLD_EVENT(RobberRepelled, (seat))

struct CardForfeited {
  Seat seat{};
  std::optional<Card> card;  ///< shown only to its owner
};
HEXHOLD_EVENT(CardForfeited, (seat, card))

/// The robber's own roll, and where it left him.
struct RobberRolled {
  Dice dice;
  Hex from{}, to{};  ///< the same if he stayed
};
HEXHOLD_EVENT(RobberRolled, (dice, from, to))

/// The die for the hex that the robber has just left.
struct RobberDeparted {
  Hex hex{};
  int number = 0;  ///< the number that the hex showed
  int die = 0;
  bool destroyed = false;
};
HEXHOLD_EVENT(RobberDeparted, (hex, number, die, destroyed))

}  // namespace hexhold::solitaire
