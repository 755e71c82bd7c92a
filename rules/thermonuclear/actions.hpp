#pragma once

#include "rules/classic/actions.hpp"
#include "rules/thermonuclear/thermonuclear.hpp"

// The actions and queries that this game's files share.
namespace hexhold::thermonuclear {

// opening.cpp.

/// Ends a continuation's classic game, which `winner` has just won.
void close_classic_game(Play& play, Seat winner);

// building.cpp.

/// The roads that lead to no building of their owner's (T7).
Edges orphaned_roads(const State& state);
/// Judges Longest Road as in classic, if a flood or nature's wrath has shortened its holder's road
/// since `before` (T8).
void judge_road_after_disaster(Play& play, const Players& before);

// missiles.cpp.

inline constexpr Goods missile_price = Goods::of(uranium, 3);
inline constexpr Goods one_missile = Goods::of(missile);

int missile_cap(const Player& player);
int ready_missiles(const State& state, Seat seat);
/// Returns missiles to the supply.
void lose_missiles(Play& play, Seat seat, int count);
/// The thief must fire a stolen missile at once, so it goes straight back to the supply.
void steal_missile(Play& play, Seat thief, Seat victim);
/// Discards what is over each cap, and updates Largest Nuclear Arsenal.
void review_arsenals(Play& play);
/// Whether, as far as the others can tell, a seat could hold this card and play it (G1).
bool might_hold(const State& state, Seat seat, Card card);

// salvo.cpp.

/// The launches that are open to a seat: on its own turn, or in answer to `against`.
void list_launches(const State& state, Seat seat, std::optional<Seat> against, Moves& moves);

// strike.cpp.

/// A die is rolled for each building beside a struck hex, and hits it with this number or less.
inline constexpr int highest_hit = 3;

/// The blast area of a missile.
Hexes struck_by(const State& state, const Warhead& warhead);
/// The hexes that a strike leaves irradiated.
Hexes irradiable(const State& state);
/// The hexes that will be irradiated once the missiles in the air land, unless a flood comes first.
Hexes fallout_forecast(const State& state);
MissileTargets missile_targets(const State& state);
/// Lands a missile, and floods the coast if too many hexes are then irradiated.
void land(Play& play, const Warhead& warhead);
/// Measures the roads that changed since `before`, and notes the culprit if no building is left.
void after_losses(Play& play, const Players& before, Culprit culprit);
CleanUps clean_ups_of(const State& state);
void list_clean_ups(const State& state, Seat seat, Moves& moves);

// climate.cpp.

Climate climate_of(const State& state);
bool nature_is_wrathful(const State& state);
/// The places that the next flood would leave with no land beside them.
struct FloodZone {
  Corners corners;
  Edges edges;
};
FloodZone flood_zone(const State& state);
void flood_if_due(Play& play);

// terrorist.cpp.

/// The highest die with which an attack succeeds.
int odds_of(SabotageTarget target);
/// The attacks that `seat` could try with the terrorist on `hex`.
void list_sabotage(const State& state, Seat seat, Hex hex, Moves& moves);
void remove_terrorist_from(Play& play, Hexes hexes);

// victory.cpp.

/// Those still playing who have a building.
Seats survivors(const State& state);
int lead_to_win(const State& state);
/// At the start of a turn: the declaration of the seat's last turn wins or lapses.
void resolve_declaration(Play& play);
/// At the start of a turn: counts it towards the round limit, if there is one.
void count_turn(Play& play);

}  // namespace hexhold::thermonuclear
