#pragma once

#include "rules/cities_knights/moves.hpp"

// The politics cards (K62 to K70), and the moves and steps that follow from them.
namespace hexhold::cities_knights {

struct PlayBishop {
  Hex hex{};

  static constexpr Card card = Card::bishop;
  static constexpr MoveTraits traits{.when = acting};
  static constexpr Default refusal_if_unlisted{};
  static void list(const State& state, Seat seat, Moves& moves);
  void perform(Play& play, Seat seat) const;
};
HEXHOLD_MOVE(PlayBishop, (hex))

struct PlayDeserter {
  Seat victim{};

  static constexpr Card card = Card::deserter;
  static constexpr MoveTraits traits{.when = acting};
  static constexpr Default refusal_if_unlisted{};
  static void list(const State& state, Seat seat, Moves& moves);
  void perform(Play& play, Seat seat) const;
};
HEXHOLD_MOVE(PlayDeserter, (victim))

struct DesertKnight {
  Corner corner{};

  static constexpr MoveTraits traits{};
  static constexpr Default refusal_if_unlisted{}, perform{};
};
HEXHOLD_MOVE(DesertKnight, (corner))

struct Deserting {
  Seat seat{};
  Seat to{};

  static constexpr Refusal refusal_if_unlisted{"answer_first", phrases.desert_first};
  void list(const State& state, Seat mover, Moves& moves) const;
  Move default_move(const State& state, Seat mover) const;
  void perform(Play& play, Seat mover, const Move& move) const;
  static constexpr Default waits_for{}, list_for_others{};
};
HEXHOLD_STEP(Deserting, (seat, to))

struct PlaceKnight {
  std::optional<Corner> corner;

  static constexpr MoveTraits traits{};
  static constexpr Default refusal_if_unlisted{}, perform{};
};
HEXHOLD_MOVE(PlaceKnight, (corner))

struct PlacingKnight {
  Seat seat{};
  int strength = 0;
  bool active = false;

  static constexpr Refusal refusal_if_unlisted{"answer_first", phrases.place_knight_first};
  Seats waits_for(const State& state) const;
  void list(const State& state, Seat mover, Moves& moves) const;
  void perform(Play& play, Seat mover, const Move& move) const;
  static constexpr Default list_for_others{}, default_move{};
};
HEXHOLD_STEP(PlacingKnight, (seat, strength, active))

struct PlayDiplomat {
  Edge edge{};
  std::optional<Edge> to;  ///< where an own piece is built again

  static constexpr Card card = Card::diplomat;
  static constexpr MoveTraits traits{.when = acting};
  static constexpr Default refusal_if_unlisted{};
  static void list(const State& state, Seat seat, Moves& moves);
  void perform(Play& play, Seat seat) const;
};
HEXHOLD_MOVE(PlayDiplomat, (edge, to))

struct PlayIntrigue {
  Corner corner{};

  static constexpr Card card = Card::intrigue;
  static constexpr MoveTraits traits{.when = acting};
  static constexpr Default refusal_if_unlisted{};
  static void list(const State& state, Seat seat, Moves& moves);
  void perform(Play& play, Seat seat) const;
};
HEXHOLD_MOVE(PlayIntrigue, (corner))

struct PlaySaboteur {
  static constexpr Card card = Card::saboteur;
  static constexpr MoveTraits traits{.when = acting};
  static constexpr Default refusal_if_unlisted{};
  static void list(const State& state, Seat seat, Moves& moves);
  void perform(Play& play, Seat seat) const;
};
HEXHOLD_MOVE(PlaySaboteur, ())

struct PlaySpy {
  Seat victim{};

  static constexpr Card card = Card::spy;
  static constexpr MoveTraits traits{.when = acting};
  static constexpr Default refusal_if_unlisted{};
  static void list(const State& state, Seat seat, Moves& moves);
  void perform(Play& play, Seat seat) const;
};
HEXHOLD_MOVE(PlaySpy, (victim))

struct TakeProgress {
  std::optional<Card> card;

  static constexpr MoveTraits traits{};
  static constexpr Default refusal_if_unlisted{}, perform{};
};
HEXHOLD_MOVE(TakeProgress, (card))

struct Spying {
  Seat seat{};
  Seat victim{};

  static constexpr Refusal refusal_if_unlisted{"answer_first", phrases.spy_first};
  Seats waits_for(const State& state) const;
  void list(const State& state, Seat mover, Moves& moves) const;
  void perform(Play& play, Seat mover, const Move& move) const;
  static constexpr Default list_for_others{}, default_move{};
};
HEXHOLD_STEP(Spying, (seat, victim))

struct PlayWarlord {
  static constexpr Card card = Card::warlord;
  static constexpr MoveTraits traits{.when = acting};
  static constexpr Default refusal_if_unlisted{};
  static void list(const State& state, Seat seat, Moves& moves);
  void perform(Play& play, Seat seat) const;
};
HEXHOLD_MOVE(PlayWarlord, ())

struct PlayWedding {
  static constexpr Card card = Card::wedding;
  static constexpr MoveTraits traits{.when = acting};
  static constexpr Default refusal_if_unlisted{};
  static void list(const State& state, Seat seat, Moves& moves);
  void perform(Play& play, Seat seat) const;
};
HEXHOLD_MOVE(PlayWedding, ())

struct GiveCards {
  Goods cards;

  static constexpr MoveTraits traits{};
  static constexpr Default refusal_if_unlisted{}, perform{};
};
HEXHOLD_MOVE(GiveCards, (cards))

struct GivingCards {
  Seat to{};
  Seats owing;

  static constexpr Refusal refusal_if_unlisted{"answer_first", phrases.give_first};
  Seats waits_for(const State& state) const;
  void list(const State& state, Seat mover, Moves& moves) const;
  Move default_move(const State& state, Seat mover) const;
  void perform(Play& play, Seat mover, const Move& move) const;
  static constexpr Default list_for_others{};
};
HEXHOLD_STEP(GivingCards, (to, owing))

}  // namespace hexhold::cities_knights
