#pragma once

#include "rules/core/play.hpp"
#include "rules/zombies/phrases.hpp"

// What a 7 costs, and how it is paid.
namespace hexhold::zombies {

inline constexpr int first_attack_round = 3;

/// The smallest hordes that hurt (Z6).
inline constexpr int hurts_settlement = 2, hurts_city = 3;

/// How much damage each thing pays (Z7).
struct DamageWorth {
  Count card = 0, road = 0, settlement = 0, city = 0;
};
HEXHOLD_DATA(DamageWorth, (card, road, settlement, city))
inline constexpr DamageWorth worth{.card = 1, .road = 2, .settlement = 4, .city = 5};

/// What an attack would cost `seat` now, for one of its buildings or for all.
int damage_at(const State& state, Seat seat, Corner corner);
int damage(const State& state, Seat seat);
/// Whether each of `roads` leads, over the others, to one of `buildings` (Z9).
bool all_lead_home(const Island& island, Edges roads, Corners buildings);

inline constexpr Refusal nothing_owed{"nothing_owed", phrases.nothing_owed};

struct PayDamageCard {
  Good resource{};

  static constexpr MoveTraits traits{.reveals_nothing = true,
                                     .bad_choice = {"no_card", phrases.bad_card}};
  static std::optional<Refusal> refusal_if_unlisted(const State& /*state*/, Seat /*seat*/) {
    return nothing_owed;
  }
  static constexpr Default perform{};
};
HEXHOLD_MOVE(PayDamageCard, (resource))

struct DemolishRoad {
  Edge edge{};

  static constexpr MoveTraits traits{.bad_choice = {"bad_spot", phrases.bad_road}};
  static std::optional<Refusal> refusal_if_unlisted(const State& /*state*/, Seat /*seat*/) {
    return nothing_owed;
  }
  static constexpr Default perform{};
};
HEXHOLD_MOVE(DemolishRoad, (edge))

struct DemolishBuilding {
  Corner corner{};

  static constexpr MoveTraits traits{.bad_choice = {"bad_spot", phrases.bad_building}};
  static std::optional<Refusal> refusal_if_unlisted(const State& /*state*/, Seat /*seat*/) {
    return nothing_owed;
  }
  static constexpr Default perform{};
};
HEXHOLD_MOVE(DemolishBuilding, (corner))

/// Counts everyone's damage, once, and queues the payments.
struct ZombieAttack {
  void run(Play& play) const;
};
HEXHOLD_STEP(ZombieAttack, ())

/// A seat gives up one card or one piece at a time, until nothing is owed.
struct PayDamage {
  Seat seat{};
  int owed = 0;

  void list(const State& state, Seat mover, Moves& moves) const;
  Move default_move(const State& state, Seat mover) const;
  Refusal refusal_if_unlisted(const State& state, Seat mover, const MoveType& type) const;
  void perform(Play& play, Seat mover, const Move& move) const;
  static constexpr Default waits_for{}, list_for_others{};
};
HEXHOLD_STEP(PayDamage, (seat, owed))

/// A 7 came too early for an attack, and the dice are rolled again.
struct EarlySevenIgnored {};
HEXHOLD_EVENT(EarlySevenIgnored, ())

struct ZombiesAttacked {
  List<Count, max_seats> damage;  ///< by seat
};
HEXHOLD_EVENT(ZombiesAttacked, (damage))

struct DamageCardPaid {
  Seat seat{};
  Good resource{};
};
HEXHOLD_EVENT(DamageCardPaid, (seat, resource))

}  // namespace hexhold::zombies
