#pragma once

#include "rules/core/play.hpp"
#include "rules/new_catan/outposts.hpp"

// What New Catan adds to a position, and who may use which benefit (N10 to N12).
namespace hexhold::new_catan {

inline constexpr int special_points = 4;

/// Persuasion on its owner's latest turn (N26).
struct PersuasionTurn {
  std::optional<Seat> spared;  ///< named on the turn before
  std::optional<Seat> named;
  Count misses = 0;
};
HEXHOLD_DATA(PersuasionTurn, (spared, named, misses))

/// The state's extra. A corner never changes hands, so a benefit keeps its owner, and these sets
/// need not be kept by seat.
struct Colony {
  std::optional<Corner> infiltrator;
  /// They are among their owners' settlements too, which makes them produce, block and cut.
  Corners free_settlements;
  Benefits claimed;  ///< those for which BenefitGained has been emitted
  Benefits working;  ///< held, and not blocked, ever since this turn began
  Benefits used;     ///< this turn, of those that work once a turn
  Count points_sold = 0;
  bool pair_sold = false;
  bool relief_passes = false;  ///< the Relief Fund's owner passes automatically
  PersuasionTurn persuasion;
};
HEXHOLD_EXTRA(Colony, (infiltrator, free_settlements, claimed, working, used, points_sold,
                       pair_sold, relief_passes, persuasion))

inline const Colony& colony(const State& state) { return state.extra.as<Colony>(); }
inline Colony& colony(Play& play) { return play.state().extra.as<Colony>(); }

enum class BenefitStatus : std::uint8_t { unclaimed, ready, used, waiting, blocked };
HEXHOLD_ENUM(BenefitStatus, unclaimed, ready, used, waiting, blocked)

struct BenefitView {
  Benefit benefit{};
  Corner corner{};
  std::optional<Seat> owner;
  BenefitStatus status{};
};
HEXHOLD_DATA(BenefitView, (benefit, corner, owner, status))

/// The view's extra.
struct ColonyView {
  List<BenefitView, benefit_count> benefits;
  std::optional<Corner> infiltrator;
  Corners free_settlements;
  List<Count, max_seats> points_bought;  ///< by seat
  int points_left = 0;
  bool relief_passes = false;
  PersuasionTurn persuasion;
};
HEXHOLD_EXTRA(ColonyView, (benefits, infiltrator, free_settlements, points_bought, points_left,
                           relief_passes, persuasion))

/// All buildings except the free settlements, which lack most of a building's effects (N17).
inline Corners true_buildings(const State& state) {
  return state.buildings() - colony(state).free_settlements;
}

/// Whose settlement or city stands at a benefit, whether it works or not.
std::optional<Seat> owner_of(const State& state, Benefit benefit);
bool owns(const State& state, Seat seat, Benefit benefit);
BenefitStatus status_of(const State& state, Benefit benefit);
bool can_use(const State& state, Seat seat, Benefit benefit);
/// Why the seat can't use a benefit now, if it can't.
std::optional<Refusal> benefit_refusal(const State& state, Seat seat, Benefit benefit);
int points_bought(const State& state, Seat seat);

/// Starts what was gained or regained in the turn before, and renews what works once a turn.
void renew_benefits(Play& play);
ColonyView view_of_colony(const State& state);

}  // namespace hexhold::new_catan
