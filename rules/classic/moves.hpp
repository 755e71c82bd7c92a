#pragma once

#include "rules/classic/phrases.hpp"
#include "rules/core/move.hpp"
#include "rules/core/state.hpp"

namespace hexhold::classic {

// Building: see pieces/building.cpp. In the set-up and for free roads the step places the piece
// itself, so `perform` is not called and nothing is paid.

struct BuildRoad {
  Edge edge{};

  static constexpr MoveTraits traits{
      .when = moments::building, .reversible = true, .bad_choice = {"bad_spot", phrases.bad_road}};
  static std::optional<Refusal> refusal_if_unlisted(const State& state, Seat seat);
  void perform(Play& play, Seat seat) const;
};
HEXHOLD_MOVE(BuildRoad, (edge))

struct BuildSettlement {
  Corner corner{};

  static constexpr MoveTraits traits{.when = moments::building,
                                     .reversible = true,
                                     .bad_choice = {"bad_spot", phrases.bad_settlement}};
  static std::optional<Refusal> refusal_if_unlisted(const State& state, Seat seat);
  void perform(Play& play, Seat seat) const;
};
HEXHOLD_MOVE(BuildSettlement, (corner))

struct BuildCity {
  Corner corner{};

  static constexpr MoveTraits traits{
      .when = moments::building, .reversible = true, .bad_choice = {"bad_spot", phrases.bad_city}};
  static std::optional<Refusal> refusal_if_unlisted(const State& state, Seat seat);
  void perform(Play& play, Seat seat) const;
};
HEXHOLD_MOVE(BuildCity, (corner))

// The turn: see turn.cpp. Each ends an Act.

struct Roll {
  static constexpr MoveTraits traits{.when = moments::before_roll};
  static constexpr Default refusal_if_unlisted{}, perform{};
};
HEXHOLD_MOVE(Roll, ())

struct EndTurn {
  static constexpr MoveTraits traits{.when = moments::building};
  static constexpr Default refusal_if_unlisted{}, perform{};
};
HEXHOLD_MOVE(EndTurn, ())

// Doubles: see special_rules.cpp.

struct PickResource {
  Good resource{};

  static constexpr MoveTraits traits{.bad_choice = {"bank_short", phrases.bad_pick}};
  static constexpr Default refusal_if_unlisted{}, perform{};
};
HEXHOLD_MOVE(PickResource, (resource))

// A seven: see robber.cpp.

struct Discard {
  Goods cards;

  static constexpr MoveTraits traits{.bad_choice = {"bad_discard", phrases.bad_discard}};
  void perform(Play& play, Seat seat) const;
  static constexpr Default refusal_if_unlisted{};
};
HEXHOLD_MOVE(Discard, (cards))

struct OpenDiscard {
  int count = 0;

  using Of = Discard;
  bool admits(const State& state, Seat seat, const Discard& discard) const;
  Discard fill(const State& state, Seat seat, Random& random) const;
};
HEXHOLD_MOVE(OpenDiscard, (count))

struct MoveRobber {
  Hex hex{};
  std::optional<Seat> victim;

  static constexpr MoveTraits traits{.bad_choice = {"bad_spot", phrases.bad_robber_move}};
  void perform(Play& play, Seat seat) const;
  static constexpr Default refusal_if_unlisted{};
};
HEXHOLD_MOVE(MoveRobber, (hex, victim))

// Development cards: see cards.cpp.

struct BuyCard {
  std::optional<Goods> pay;  ///< only in a game where a card has several prices

  static constexpr MoveTraits traits{.when = moments::building,
                                     .bad_choice = {"bad_price", phrases.bad_price}};
  static std::optional<Refusal> refusal_if_unlisted(const State& state, Seat seat);
  void perform(Play& play, Seat seat) const;
};
HEXHOLD_MOVE(BuyCard, (pay))

struct PlayKnight {
  static constexpr MoveTraits traits{.when = moments::own_turn};
  static std::optional<Refusal> refusal_if_unlisted(const State& state, Seat seat);
  void perform(Play& play, Seat seat) const;
};
HEXHOLD_MOVE(PlayKnight, ())

struct PlayRoadBuilding {
  static constexpr MoveTraits traits{.when = moments::own_turn};
  static std::optional<Refusal> refusal_if_unlisted(const State& state, Seat seat);
  void perform(Play& play, Seat seat) const;
};
HEXHOLD_MOVE(PlayRoadBuilding, ())

struct PlayYearOfPlenty {
  Goods cards;

  static constexpr MoveTraits traits{.when = moments::own_turn,
                                     .bad_choice = {"bank_short", phrases.bad_year_of_plenty}};
  static std::optional<Refusal> refusal_if_unlisted(const State& state, Seat seat);
  void perform(Play& play, Seat seat) const;
};
HEXHOLD_MOVE(PlayYearOfPlenty, (cards))

struct PlayMonopoly {
  Good resource{};

  static constexpr MoveTraits traits{.when = moments::own_turn};
  static std::optional<Refusal> refusal_if_unlisted(const State& state, Seat seat);
  void perform(Play& play, Seat seat) const;
};
HEXHOLD_MOVE(PlayMonopoly, (resource))

// Trade: see trade.cpp.

struct TradeBank {
  Goods give, get;

  static constexpr MoveTraits traits{.when = moments::bank_trading,
                                     .reversible = true,
                                     .bad_choice = {"bad_trade", phrases.bad_bank_trade}};
  static std::optional<Refusal> refusal_if_unlisted(const State& state, Seat seat);
  void perform(Play& play, Seat seat) const;
};
HEXHOLD_MOVE(TradeBank, (give, get))

inline constexpr Refusal bad_offer{"bad_trade", phrases.bad_offer};

struct OfferTrade {
  Goods give, get;
  std::optional<Seats> to;  ///< left out: all whom its maker may trade with

  static constexpr MoveTraits traits{.when = moments::after_roll, .bad_choice = bad_offer};
  static std::optional<Refusal> refusal_if_unlisted(const State& state, Seat seat);
  void perform(Play& play, Seat seat) const;
};
HEXHOLD_MOVE(OfferTrade, (give, get, to))

struct OpenOfferTrade {
  using Of = OfferTrade;
  bool admits(const State& state, Seat seat, const OfferTrade& offer) const;
  static constexpr Default fill{};
};
HEXHOLD_MOVE(OpenOfferTrade, ())

/// "I give this, what do you offer?" It can be countered or declined, but not accepted.
struct InviteOffers {
  Goods give;
  std::optional<Seats> to;

  static constexpr MoveTraits traits{.when = moments::after_roll,
                                     .bad_choice = {"bad_trade", phrases.bad_invitation}};
  static std::optional<Refusal> refusal_if_unlisted(const State& state, Seat seat);
  void perform(Play& play, Seat seat) const;
};
HEXHOLD_MOVE(InviteOffers, (give, to))

struct OpenInviteOffers {
  using Of = InviteOffers;
  bool admits(const State& state, Seat seat, const InviteOffers& invitation) const;
  static constexpr Default fill{};
};
HEXHOLD_MOVE(OpenInviteOffers, ())

/// Declines an offer with one of its own, to that offer's maker, who trades by accepting it.
struct CounterTrade {
  std::int32_t offer = 0;
  Goods give, get;  ///< as the seat that counters sees them

  static constexpr MoveTraits traits{.when = moments::after_roll, .bad_choice = bad_offer};
  static std::optional<Refusal> refusal_if_unlisted(const State& state, Seat seat);
  void perform(Play& play, Seat seat) const;
};
HEXHOLD_MOVE(CounterTrade, (offer, give, get))

struct OpenCounterTrade {
  std::int32_t offer = 0;

  using Of = CounterTrade;
  bool admits(const State& state, Seat seat, const CounterTrade& counter) const;
  static constexpr Default fill{};
};
HEXHOLD_MOVE(OpenCounterTrade, (offer))

inline constexpr Refusal no_such_offer{"no_offer", phrases.no_such_offer};
inline constexpr Refusal cannot_accept{"cannot_accept", phrases.cannot_accept};
inline constexpr Refusal not_accepted{"not_accepted", phrases.not_accepted};

struct AcceptTrade {
  std::int32_t offer = 0;

  static constexpr MoveTraits traits{.when = moments::after_roll, .bad_choice = cannot_accept};
  static std::optional<Refusal> refusal_if_unlisted(const State& /*state*/, Seat /*seat*/) {
    return traits.bad_choice;
  }
  void perform(Play& play, Seat seat) const;
};
HEXHOLD_MOVE(AcceptTrade, (offer))

struct DeclineTrade {
  std::int32_t offer = 0;

  static constexpr MoveTraits traits{.when = moments::after_roll, .bad_choice = no_such_offer};
  static std::optional<Refusal> refusal_if_unlisted(const State& /*state*/, Seat /*seat*/) {
    return traits.bad_choice;
  }
  void perform(Play& play, Seat seat) const;
};
HEXHOLD_MOVE(DeclineTrade, (offer))

struct CancelTrade {
  std::int32_t offer = 0;

  static constexpr MoveTraits traits{.when = moments::after_roll, .bad_choice = no_such_offer};
  static std::optional<Refusal> refusal_if_unlisted(const State& /*state*/, Seat /*seat*/) {
    return traits.bad_choice;
  }
  void perform(Play& play, Seat seat) const;
};
HEXHOLD_MOVE(CancelTrade, (offer))

struct ConfirmTrade {
  std::int32_t offer = 0;
  Seat with{};

  static constexpr MoveTraits traits{.when = moments::after_roll, .bad_choice = not_accepted};
  static std::optional<Refusal> refusal_if_unlisted(const State& /*state*/, Seat /*seat*/) {
    return traits.bad_choice;
  }
  void perform(Play& play, Seat seat) const;
};
HEXHOLD_MOVE(ConfirmTrade, (offer, with))

}  // namespace hexhold::classic
