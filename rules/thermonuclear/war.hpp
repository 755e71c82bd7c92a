#pragma once

#include "rules/core/play.hpp"

// What Thermonuclear Warfare adds to the state and the view.
namespace hexhold::thermonuclear {

inline constexpr Good uranium = Good::ore;
inline constexpr Good missile = Good::missile;
inline constexpr Card thermonuclear_card = Card::thermonuclear_missile;
inline constexpr Count missile_supply = 20;

/// A continuation goes from `classic_game` straight to `armageddon` (T31).
enum class WarEra : std::uint8_t { classic_game, civilization, armageddon };
HEXHOLD_ENUM(WarEra, classic_game, civilization, armageddon)

enum class MissileKind : std::uint8_t { nuclear, thermonuclear, stolen };
HEXHOLD_ENUM(MissileKind, nuclear, thermonuclear, stolen)

/// The one kind of missile that strikes its target's neighbours too.
inline constexpr MissileKind wide_missile = MissileKind::thermonuclear;

/// The highest die with which each of the terrorist's attacks succeeds.
struct SabotageOdds {
  Count road = 0, building = 0, missile = 0;
};
HEXHOLD_DATA(SabotageOdds, (road, building, missile))

inline constexpr SabotageOdds sabotage_odds{.road = 5, .building = 3, .missile = 2};

/// What destroyed a building. It wins the game if no building is left (T28).
enum class Culprit : std::uint8_t { aliens, nature, terrorists };
HEXHOLD_ENUM_AS(Culprit, "Scourge", aliens, nature, terrorists)

/// A missile on its way.
struct Warhead {
  Seat seat{};
  Hex hex{};
  MissileKind kind{};
  Count salvo = 0;  ///< from 0, in each exchange
};
HEXHOLD_DATA(Warhead, (seat, hex, kind, salvo))

using Warheads = List<Warhead, missile_supply + 1>;

struct War {
  WarEra era{};
  std::optional<Hex> terrorist_start;  ///< kept here until the terrorist enters (T3)
  std::optional<Seat> classic_winner;
  Hexes irradiated;
  List<Count, max_seats> unready;  ///< by seat: missiles bought or received this turn
  Warheads in_air;                 ///< in the order launched
  bool missile_launched = false;
  std::optional<Seat> largest_arsenal;
  Seats declared;
  std::optional<Seat> victor;
  std::optional<Culprit> final_culprit;  ///< set once the last building has fallen

  // Kept only under a round limit (T32). A continuation's rounds need not begin with seat 0, so
  // `Turn::round` does not count them.
  Count round = 0;    ///< of Armageddon, from 1
  Seats yet_to_move;  ///< those whose turn in this round has not begun
};
HEXHOLD_EXTRA(War,
              (era, terrorist_start, classic_winner, irradiated, unready, in_air, missile_launched,
               largest_arsenal, declared, victor, final_culprit, round, yet_to_move))
HEXHOLD_FIELD_AS(War, final_culprit, "doom")

struct Arsenal {
  Count missiles = 0;
  Count ready = 0;  ///< those that can be launched this turn
  Count cap = 0;
};
HEXHOLD_DATA(Arsenal, (missiles, ready, cap))

struct Climate {
  Hexes irradiated;
  std::optional<Count> wrath_at;  ///< a number of irradiated hexes; left out with no exact half
  Count flood_at = 0;
  Hexes coast;  ///< what the next flood sinks
};
HEXHOLD_DATA(Climate, (irradiated, wrath_at, flood_at, coast))

struct CleanUp {
  Hex hex{};
  Good card{};  ///< what it takes besides a knight
};
HEXHOLD_DATA(CleanUp, (hex, card))

using CleanUps = List<CleanUp, max_hexes>;

/// A land hex, and the hexes that a missile strikes if it is aimed there.
struct MissileTarget {
  Hex hex{};
  // Lists, because two sets for each hex of a large map would not fit in a view.
  List<Hex, 1> blast;
  List<Hex, 7> wide_blast;  ///< of the `wide_missile`
};
HEXHOLD_DATA(MissileTarget, (hex, blast, wide_blast))

using MissileTargets = List<MissileTarget, max_hexes>;

struct WarRounds {
  int current = 0;  ///< 0 before Armageddon
  int limit = 0;
};
HEXHOLD_DATA(WarRounds, (current, limit))

/// The view's extra.
struct WarReport {
  WarEra era{};
  std::optional<Seat> classic_winner;
  Climate climate;
  List<Arsenal, max_seats> arsenals;
  Warheads in_air;
  bool missile_launched = false;
  std::optional<Seat> largest_arsenal;
  Edges orphaned_roads;
  int lead_to_win = 0;
  Seats declared;
  CleanUps clean_ups;  ///< one for each irradiated hex
  MissileKind wide_missile{};
  SabotageOdds sabotage_odds;

  // Views that were stored by an older hexhold lack these. A patch to such a view must therefore
  // replace each of them whole, and it does: `targets` changes only when a flood shortens it.
  std::optional<MissileTargets> targets;
  std::optional<Hexes> irradiable;        ///< the hexes that a strike leaves irradiated
  std::optional<Hexes> fallout_forecast;  ///< `irradiated`, once the missiles in the air land
  std::optional<Corners> flood_corners;   ///< those that the next flood would leave with no land
  std::optional<Edges> flood_edges;

  std::optional<WarRounds> rounds;  ///< left out with no round limit
};
HEXHOLD_EXTRA(WarReport,
              (era, classic_winner, climate, arsenals, in_air, missile_launched, largest_arsenal,
               orphaned_roads, lead_to_win, declared, clean_ups, wide_missile, sabotage_odds,
               targets, irradiable, fallout_forecast, rounds, flood_corners, flood_edges))

inline const War& war(const State& state) { return state.extra.as<War>(); }
inline War& war(Play& play) { return play.state().extra.as<War>(); }

inline bool in_classic_game(const State& state) { return war(state).era == WarEra::classic_game; }
inline bool in_armageddon(const State& state) { return war(state).era == WarEra::armageddon; }

}  // namespace hexhold::thermonuclear
