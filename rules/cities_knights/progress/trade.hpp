#pragma once

#include "rules/cities_knights/moves.hpp"

// The trade cards (K56 to K61), and the moves and steps that follow from them.
namespace hexhold::cities_knights {

struct PlayCommercialHarbor {
  static constexpr Card card = Card::commercial_harbor;
  static constexpr MoveTraits traits{.when = acting};
  static constexpr Default refusal_if_unlisted{};
  static void list(const State& state, Seat seat, Moves& moves);
  void perform(Play& play, Seat seat) const;
};
HEXHOLD_MOVE(PlayCommercialHarbor, ())

struct OfferHarbor {
  Seat to{};
  Good resource{};

  static constexpr MoveTraits traits{.when = acting};
  static std::optional<Refusal> refusal_if_unlisted(const State& state, Seat seat);
  void perform(Play& play, Seat seat) const;
};
HEXHOLD_MOVE(OfferHarbor, (to, resource))

struct AnswerHarbor {
  std::optional<Good> commodity;  ///< left out only by a seat that has none

  static constexpr MoveTraits traits{};
  static constexpr Default refusal_if_unlisted{}, perform{};
};
HEXHOLD_MOVE(AnswerHarbor, (commodity))

struct AnsweringHarbor {
  Seat seat{};
  Seat from{};

  static constexpr Refusal refusal_if_unlisted{"answer_first", phrases.harbor_first};
  Seats waits_for(const State& state) const;
  void list(const State& state, Seat mover, Moves& moves) const;
  Move default_move(const State& state, Seat mover) const;
  void perform(Play& play, Seat mover, const Move& move) const;
  static constexpr Default list_for_others{};
};
HEXHOLD_STEP(AnsweringHarbor, (seat, from))

struct PlayMasterMerchant {
  Seat victim{};

  static constexpr Card card = Card::master_merchant;
  static constexpr MoveTraits traits{.when = acting};
  static constexpr Default refusal_if_unlisted{};
  static void list(const State& state, Seat seat, Moves& moves);
  void perform(Play& play, Seat seat) const;
};
HEXHOLD_MOVE(PlayMasterMerchant, (victim))

struct TakeCards {
  Goods cards;

  static constexpr MoveTraits traits{};
  static constexpr Default refusal_if_unlisted{}, perform{};
};
HEXHOLD_MOVE(TakeCards, (cards))

struct TakingCards {
  Seat seat{};
  Seat victim{};

  static constexpr Refusal refusal_if_unlisted{"answer_first", phrases.take_first};
  Seats waits_for(const State& state) const;
  void list(const State& state, Seat mover, Moves& moves) const;
  void perform(Play& play, Seat mover, const Move& move) const;
  static constexpr Default list_for_others{}, default_move{};
};
HEXHOLD_STEP(TakingCards, (seat, victim))

struct PlayMerchant {
  Hex hex{};

  static constexpr Card card = Card::merchant;
  static constexpr MoveTraits traits{.when = acting};
  static constexpr Default refusal_if_unlisted{};
  static void list(const State& state, Seat seat, Moves& moves);
  void perform(Play& play, Seat seat) const;
};
HEXHOLD_MOVE(PlayMerchant, (hex))

struct PlayMerchantFleet {
  Good resource{};

  static constexpr Card card = Card::merchant_fleet;
  static constexpr MoveTraits traits{.when = acting};
  static constexpr Default refusal_if_unlisted{};
  static void list(const State& state, Seat seat, Moves& moves);
  void perform(Play& play, Seat seat) const;
};
HEXHOLD_MOVE(PlayMerchantFleet, (resource))

struct PlayResourceMonopoly {
  Good resource{};

  static constexpr Card card = Card::resource_monopoly;
  static constexpr MoveTraits traits{.when = acting};
  static constexpr Default refusal_if_unlisted{};
  static void list(const State& state, Seat seat, Moves& moves);
  void perform(Play& play, Seat seat) const;
};
HEXHOLD_MOVE(PlayResourceMonopoly, (resource))

struct PlayTradeMonopoly {
  Good resource{};

  static constexpr Card card = Card::trade_monopoly;
  static constexpr MoveTraits traits{.when = acting};
  static constexpr Default refusal_if_unlisted{};
  static void list(const State& state, Seat seat, Moves& moves);
  void perform(Play& play, Seat seat) const;
};
HEXHOLD_MOVE(PlayTradeMonopoly, (resource))

}  // namespace hexhold::cities_knights
