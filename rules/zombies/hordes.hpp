#pragma once

#include "rules/core/play.hpp"
#include "rules/zombies/phrases.hpp"

// How zombies rise, spread and die.
namespace hexhold::zombies {

inline constexpr int full_horde = 3;

/// The game's own state.
struct Hordes {
  List<Count, max_hexes> sizes;  ///< by hex

  int operator[](Hex hex) const { return sizes[index(hex)]; }
  void set(Hex hex, int size) { sizes[index(hex)] = static_cast<Count>(size); }
  Hexes of_at_least(int size) const;
};
HEXHOLD_EXTRA(Hordes, (sizes))

inline const Hordes& hordes(const State& state) { return state.extra.as<Hordes>(); }
inline Hordes& hordes(Play& play) { return play.state().extra.as<Hordes>(); }

/// The numbered hexes with no zombie.
Hexes clear_hexes(const State& state);
/// The hexes that gain a zombie when one is added to `hex`: itself, or else its neighbours (Z4).
Hexes gaining_from(const State& state, Hex hex);
/// Adds the zombie that a roll of `number` brings, or asks the roller where (Z3, Z5).
void raise_zombie(Play& play, int number);

struct AddZombie {
  Hex hex{};

  static constexpr MoveTraits traits{.bad_choice = {"bad_spot", phrases.bad_rising}};
  void perform(Play& play, Seat seat) const;
  static constexpr Default refusal_if_unlisted{};
};
HEXHOLD_MOVE(AddZombie, (hex))

struct KillZombies {
  Hex hex{};

  static constexpr MoveTraits traits{.bad_choice = {"bad_spot", phrases.bad_hunt}};
  void perform(Play& play, Seat seat) const;
  static constexpr Default refusal_if_unlisted{};
};
HEXHOLD_MOVE(KillZombies, (hex))

struct ZombieRising {
  Seat seat{};
  Hexes sites;

  static constexpr Refusal refusal_if_unlisted{"zombie_first", phrases.zombie_first};
  void list(const State& state, Seat mover, Moves& moves) const;
  Move default_move(const State& state, Seat mover) const;
  static constexpr Default waits_for{}, list_for_others{}, perform{};
};
HEXHOLD_STEP(ZombieRising, (seat, sites))

/// A knight has been played.
struct ZombieHunt {
  Seat seat{};

  static constexpr Refusal refusal_if_unlisted{"hunt_first", phrases.hunt_first};
  Seats waits_for(const State& state) const;
  void list(const State& state, Seat mover, Moves& moves) const;
  Move default_move(const State& state, Seat mover) const;
  static constexpr Default list_for_others{}, perform{};
};
HEXHOLD_STEP(ZombieHunt, (seat))

struct ZombieRose {
  Seat seat{};  ///< the roller
  Hex hex{};
  int horde = 0;  ///< how many stand there now
};
HEXHOLD_EVENT(ZombieRose, (seat, hex, horde))

struct ZombiesSpread {
  Seat seat{};  ///< the roller
  Hex hex{};
  Hexes onto;
};
HEXHOLD_EVENT(ZombiesSpread, (seat, hex, onto))

struct ZombiesKilled {
  Seat seat{};
  Hex hex{};
  int count = 0;
};
HEXHOLD_EVENT(ZombiesKilled, (seat, hex, count))

}  // namespace hexhold::zombies
