#pragma once

#include "rules/cities_knights/moves.hpp"

// The science cards (K46 to K55). Road Building is the classic game's move.
namespace hexhold::cities_knights {

struct PlayAlchemist {
  List<Count, 2> dice;  ///< red, yellow

  static constexpr Card card = Card::alchemist;
  static constexpr MoveTraits traits{.when = moments::before_roll, .replaces_roll = true};
  static constexpr Default refusal_if_unlisted{};
  static void list(const State& state, Seat seat, Moves& moves);
  void perform(Play& play, Seat seat) const;
};
HEXHOLD_MOVE(PlayAlchemist, (dice))

struct PlayCrane {
  Track track{};
  std::optional<Corner> corner;

  static constexpr Card card = Card::crane;
  static constexpr MoveTraits traits{.when = acting};
  static constexpr Default refusal_if_unlisted{};
  static void list(const State& state, Seat seat, Moves& moves);
  void perform(Play& play, Seat seat) const;
};
HEXHOLD_MOVE(PlayCrane, (track, corner))

struct PlayEngineer {
  Corner corner{};

  static constexpr Card card = Card::engineer;
  static constexpr MoveTraits traits{.when = acting};
  static constexpr Default refusal_if_unlisted{};
  static void list(const State& state, Seat seat, Moves& moves);
  void perform(Play& play, Seat seat) const;
};
HEXHOLD_MOVE(PlayEngineer, (corner))

struct PlayInventor {
  Hexes hexes;

  static constexpr Card card = Card::inventor;
  static constexpr MoveTraits traits{.when = acting};
  static constexpr Default refusal_if_unlisted{};
  static void list(const State& state, Seat seat, Moves& moves);
  void perform(Play& play, Seat seat) const;
};
HEXHOLD_MOVE(PlayInventor, (hexes))

struct PlayIrrigation {
  static constexpr Card card = Card::irrigation;
  static constexpr MoveTraits traits{.when = acting};
  static constexpr Default refusal_if_unlisted{};
  static void list(const State& state, Seat seat, Moves& moves);
  void perform(Play& play, Seat seat) const;
};
HEXHOLD_MOVE(PlayIrrigation, ())

struct PlayMedicine {
  Corner corner{};

  static constexpr Card card = Card::medicine;
  static constexpr MoveTraits traits{.when = acting};
  static constexpr Default refusal_if_unlisted{};
  static void list(const State& state, Seat seat, Moves& moves);
  void perform(Play& play, Seat seat) const;
};
HEXHOLD_MOVE(PlayMedicine, (corner))

struct PlayMining {
  static constexpr Card card = Card::mining;
  static constexpr MoveTraits traits{.when = acting};
  static constexpr Default refusal_if_unlisted{};
  static void list(const State& state, Seat seat, Moves& moves);
  void perform(Play& play, Seat seat) const;
};
HEXHOLD_MOVE(PlayMining, ())

struct PlaySmith {
  List<Corner, 2> corners;  ///< in the order of their promotion

  static constexpr Card card = Card::smith;
  static constexpr MoveTraits traits{.when = acting};
  static constexpr Default refusal_if_unlisted{};
  static void list(const State& state, Seat seat, Moves& moves);
  void perform(Play& play, Seat seat) const;
};
HEXHOLD_MOVE(PlaySmith, (corners))

}  // namespace hexhold::cities_knights
