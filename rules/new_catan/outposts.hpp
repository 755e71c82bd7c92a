#pragma once

#include "rules/core/game.hpp"

// The planet: its gaps, its sides, and the benefits that were dealt to them (N2 to N4).
namespace hexhold::new_catan {

/// Five each for the Green Folk, the Merchants, the Scientists and the Diplomats. The first two
/// fives are in the order of Good.
enum class Benefit : std::uint8_t {
  extra_lumber,
  extra_brick,
  extra_wool,
  extra_grain,
  extra_ore,
  trade_lumber,
  trade_brick,
  trade_wool,
  trade_grain,
  trade_ore,
  free_roads,
  free_development,
  free_settlements,
  short_distance,
  anti_pirate,
  immunity,
  helping_hand,
  relief_fund,
  points_for_sale,
  persuasion
};
HEXHOLD_ENUM(Benefit, extra_lumber, extra_brick, extra_wool, extra_grain, extra_ore, trade_lumber,
             trade_brick, trade_wool, trade_grain, trade_ore, free_roads, free_development,
             free_settlements, short_distance, anti_pirate, immunity, helping_hand, relief_fund,
             points_for_sale, persuasion)

using Benefits = Set<Benefit, std::uint32_t>;

inline constexpr std::size_t outpost_count = 4;
inline constexpr std::size_t benefits_an_outpost = 5;
inline constexpr std::size_t benefit_count = outpost_count * benefits_an_outpost;
inline constexpr Benefits all_benefits = Benefits::first(benefit_count);

constexpr Benefit extra_of(Good resource) { return static_cast<Benefit>(resource); }
constexpr Benefit trade_of(Good resource) {
  return static_cast<Benefit>(index(Benefit::trade_lumber) + index(resource));
}

struct BenefitToken {
  Benefit benefit{};
  Corner corner{};
};
HEXHOLD_DATA(BenefitToken, (benefit, corner))

/// The board's extra. The two sides with no token are the frontiers.
struct AlienOutposts {
  List<BenefitToken, benefit_count> tokens;

  Corner corner_of(Benefit benefit) const;
  std::optional<Benefit> benefit_at(Corner corner) const;
  Corners corners() const;
  /// The five corners of the outpost that `corner` belongs to, or none.
  Corners outpost_at(Corner corner) const;
};
HEXHOLD_EXTRA(AlienOutposts, (tokens))

inline const AlienOutposts& outposts(const State& state) {
  return state.board.extra.as<AlienOutposts>();
}

/// The small island with its six gaps split in two. Every map of this game has the same `island`.
const Map& planet_map();
inline const Island& planet() { return planet_map().island; }
Hex lake();
/// The five coastal corners of each side, clockwise from the north.
const std::array<Corners, 6>& sides();

AlienOutposts deal_outposts(Random& random);
std::optional<BoardFault> outposts_fault(const AlienOutposts& dealt);

}  // namespace hexhold::new_catan
