#pragma once

#include "rules/classic/moves.hpp"
#include "rules/new_catan/colony.hpp"
#include "rules/new_catan/phrases.hpp"

// New Catan's own moves, and the two steps that wait for some of them.
namespace hexhold::new_catan {

// The pirates: see pirates.cpp.

enum class Pirate : std::uint8_t { robber, infiltrator };
HEXHOLD_ENUM(Pirate, robber, infiltrator)

struct MoveInfiltrator {
  Corner corner{};
  std::optional<Seat> victim;

  static constexpr MoveTraits traits{.bad_choice = {"bad_spot", phrases.bad_infiltrator_move}};
  void perform(Play& play, Seat seat) const;
  static constexpr Default refusal_if_unlisted{};
};
HEXHOLD_MOVE(MoveInfiltrator, (corner, victim))

struct BanishPirate {
  Pirate pirate{};

  static constexpr MoveTraits traits{.when = moments::after_roll,
                                     .bad_choice = {"no_pirate", phrases.pirate_off_board}};
  static std::optional<Refusal> refusal_if_unlisted(const State& state, Seat seat);
  void perform(Play& play, Seat seat) const;
};
HEXHOLD_MOVE(BanishPirate, (pirate))

/// Pays a card for the right to move a pirate, which is then the next step.
struct RelocatePirate {
  Good pay{};

  static constexpr MoveTraits traits{.when = moments::after_roll,
                                     .bad_choice = {"cannot_pay", phrases.bad_payment}};
  static std::optional<Refusal> refusal_if_unlisted(const State& state, Seat seat);
  void perform(Play& play, Seat seat) const;
};
HEXHOLD_MOVE(RelocatePirate, (pay))

struct MovingPirate {
  Seat seat{};
  bool paid = false;  ///< paid for with Anti-Pirate, so the other pirate stays

  static constexpr Refusal refusal_if_unlisted{"pirate_first", phrases.pirate_first};
  void list(const State& state, Seat mover, Moves& moves) const;
  Move default_move(const State& state, Seat mover) const;
  void perform(Play& play, Seat mover, const Move& move) const;
  static constexpr Default waits_for{}, list_for_others{};
};
HEXHOLD_STEP(MovingPirate, (seat, paid))

void list_anti_pirate(const State& state, Seat seat, Moves& moves);

// The Scientists' settlements: see scientists.cpp.

inline constexpr Goods free_settlement_price{.grain = 1};

struct BuildFreeSettlement {
  Corner corner{};

  static constexpr MoveTraits traits{.when = moments::after_roll,
                                     .reversible = true,
                                     .bad_choice = classic::BuildSettlement::traits.bad_choice};
  static std::optional<Refusal> refusal_if_unlisted(const State& state, Seat seat);
  void perform(Play& play, Seat seat) const;
};
HEXHOLD_MOVE(BuildFreeSettlement, (corner))

struct ConvertFreeSettlement {
  Corner corner{};

  static constexpr MoveTraits traits{.when = moments::after_roll,
                                     .reversible = true,
                                     .bad_choice = {"bad_spot", phrases.bad_conversion}};
  static std::optional<Refusal> refusal_if_unlisted(const State& state, Seat seat);
  void perform(Play& play, Seat seat) const;
};
HEXHOLD_MOVE(ConvertFreeSettlement, (corner))

struct BuildAtShortDistance {
  Corner corner{};
  Good pay{};  ///< on top of a settlement's price

  static constexpr MoveTraits traits{.when = moments::after_roll,
                                     .reversible = true,
                                     .bad_choice = {"bad_spot", phrases.bad_short_distance}};
  static std::optional<Refusal> refusal_if_unlisted(const State& state, Seat seat);
  void perform(Play& play, Seat seat) const;
};
HEXHOLD_MOVE(BuildAtShortDistance, (corner, pay))

/// Whether a seat has a free settlement to convert, or a site at short distance, whatever the cost.
bool has_scientists_site(const State& state, Seat seat);
void list_scientists_builds(const State& state, Seat seat, Moves& moves);

// The Diplomats: see diplomats.cpp.

struct TakeHelpingHand {
  Seat victim{};

  static constexpr MoveTraits traits{.when = moments::after_roll,
                                     .bad_choice = {"bad_victim", phrases.bad_victim}};
  static std::optional<Refusal> refusal_if_unlisted(const State& state, Seat seat);
  void perform(Play& play, Seat seat) const;
};
HEXHOLD_MOVE(TakeHelpingHand, (victim))

inline constexpr Goods point_price{.wool = 4};
inline constexpr Goods pair_price{.wool = 6};

struct BuySpecialPoints {
  int count = 1;

  static constexpr MoveTraits traits{.when = moments::after_roll,
                                     .reversible = true,
                                     .bad_choice = {"bad_count", phrases.bad_point_count}};
  static std::optional<Refusal> refusal_if_unlisted(const State& state, Seat seat);
  void perform(Play& play, Seat seat) const;
};
HEXHOLD_MOVE(BuySpecialPoints, (count))

struct Persuade {
  Seat opponent{};
  Good give{}, get{};

  static constexpr MoveTraits traits{.when = moments::after_roll,
                                     .bad_choice = {"bad_persuasion", phrases.bad_persuasion}};
  static std::optional<Refusal> refusal_if_unlisted(const State& state, Seat seat);
  void perform(Play& play, Seat seat) const;
};
HEXHOLD_MOVE(Persuade, (opponent, give, get))

void list_diplomacy(const State& state, Seat seat, Moves& moves);

// The Relief Fund: see relief.cpp.

struct TakeRelief {
  Good give{}, get{};

  static constexpr MoveTraits traits{.bad_choice = {"bad_trade", phrases.bad_relief}};
  static std::optional<Refusal> refusal_if_unlisted(const State& state, Seat seat);
  void perform(Play& play, Seat seat) const;
};
HEXHOLD_MOVE(TakeRelief, (give, get))

struct PassRelief {
  static constexpr MoveTraits traits{};
  void perform(Play& /*play*/, Seat /*seat*/) const {}
  static constexpr Default refusal_if_unlisted{};
};
HEXHOLD_MOVE(PassRelief, ())

/// A move rather than a setting of the browser, so that it holds while its owner is away.
struct SetReliefPassing {
  bool passes = false;

  static constexpr MoveTraits traits{.when = moments::own_turn,
                                     .bad_choice = {"no_change", phrases.relief_unchanged}};
  static std::optional<Refusal> refusal_if_unlisted(const State& state, Seat seat);
  void perform(Play& play, Seat seat) const;
};
HEXHOLD_MOVE(SetReliefPassing, (passes))

struct OfferingRelief {
  Seat seat{};

  static constexpr Refusal refusal_if_unlisted{"relief_first", phrases.relief_first};
  Seats waits_for(const State& state) const;
  void list(const State& state, Seat mover, Moves& moves) const;
  static constexpr Default list_for_others{}, default_move{}, perform{};
};
HEXHOLD_STEP(OfferingRelief, (seat))

void list_relief_setting(const State& state, Seat seat, Moves& moves);

}  // namespace hexhold::new_catan
