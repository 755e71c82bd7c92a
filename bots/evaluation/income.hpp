#pragma once

#include "rules/classic/actions.hpp"

namespace hexhold::bots {

/// An amount for each resource, in the order of Good.
using PerResource = std::array<double, resources.size()>;

/// How many cards of its resource a hex pays each kind of building. Both are 0 for a desert.
struct Payout {
  Good resource{};
  int settlement = 0, city = 0;
  bool is_picked = false;         ///< The owner picks the cards, so `resource` means nothing.
  std::optional<Good> commodity;  ///< A city gets one besides.

  int to(bool is_city) const { return is_city ? city : settlement; }
};

/// A card of the owner's choice counts as this many, spread evenly over the resources.
inline constexpr double picked_worth = 1.3;

/// A game's yields, read once from its rules. A search sums them millions of times, which is
/// quicker with one resource for each terrain than with a whole bundle of goods.
class YieldTable {
 public:
  /// Throws std::logic_error if a terrain pays more than one resource and a city's commodity.
  explicit YieldTable(const classic::Classic& game);

  const Payout& operator[](const Tile& tile) const { return payouts_[index(tile.terrain)]; }

  /// How many cards of each resource some buildings earn in 36 rolls. `pips_of(hex)` says on how
  /// many of those rolls a hex pays.
  template <class PipsOf>
  PerResource income(const State& state, const Corners& settlements, const Corners& cities,
                     PipsOf pips_of) const {
    PerResource sum{};
    for (const Corner corner : settlements | cities) {
      const bool is_city = cities.has(corner);
      for (const Hex hex : (*state.island)[corner].hexes) {
        const Payout& payout = (*this)[state.board[hex]];
        const double cards = pips_of(hex) * payout.to(is_city);
        if (payout.is_picked)
          for (double& amount : sum) amount += cards * picked_worth / resources.size();
        else
          sum[index(payout.resource)] += cards;
      }
    }
    return sum;
  }

  /// A seat's income by the number tokens alone, as if nothing ever blocked a hex.
  PerResource nominal_income(const State& state, Seat seat) const;

 private:
  std::array<Payout, reflection::words<Terrain>.size()> payouts_{};
};

}  // namespace hexhold::bots
