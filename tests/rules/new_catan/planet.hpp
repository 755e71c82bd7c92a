#pragma once

#include "rules/new_catan/new_catan.hpp"
#include "tests/support/scene.hpp"

namespace hexhold::test {

// The north side's corners from west to east, and the corner across the gap from the last.
inline constexpr Name north1 = "0,-2,N", north2 = "1,-3,S", north3 = "1,-2,N", north4 = "2,-3,S",
                      north5 = "2,-2,N", beyond_gap = "3,-3,S";
inline constexpr Name gap = "2,-2,NE";
inline constexpr Name south1 = "-2,2,S", south3 = "-1,2,S", south5 = "0,2,S";
// The lake's corners, clockwise from the top.
inline constexpr Name lake1 = "0,0,N", lake2 = "1,-1,S", lake3 = "0,1,N", lake4 = "0,0,S",
                      lake5 = "-1,1,N", lake6 = "0,-1,S";

inline constexpr Goods settlement_cost{.lumber = 1, .brick = 1, .wool = 1, .grain = 1};
inline constexpr Goods city_cost{.grain = 2, .ore = 3};

/// A Scene whose frontiers lie south-east and north-west, and whose tokens a test can move.
class Planet : public Scene {
 public:
  using Benefit = new_catan::Benefit;

  explicit Planet(const Staging& staging = {}) : Scene(new_catan::game(), staging) {
    new_catan::AlienOutposts fixed;
    for (const std::size_t side : {0U, 1U, 3U, 4U})
      for (const Corner at : new_catan::sides()[side])
        fixed.tokens.push_back({static_cast<Benefit>(fixed.tokens.size()), at});
    state.board.extra = fixed;
  }

  /// Swaps a benefit's token with the one at a corner.
  Planet& token(Benefit benefit, Name at) {
    auto& dealt = state.board.extra.as<new_catan::AlienOutposts>();
    const Benefit other = dealt.benefit_at(corner(at)).value();
    std::swap(dealt.tokens[index(benefit)].corner, dealt.tokens[index(other)].corner);
    return *this;
  }
  /// A settlement at a benefit, built in an earlier turn.
  Planet& grant(Seat seat, Benefit benefit, Name at = south3) {
    token(benefit, at).settlement(seat, at).set(new_catan::renew_benefits);
    return *this;
  }
  Planet& free_settlement(Seat seat, Name at) {
    settlement(seat, at);
    state.extra.as<new_catan::Colony>().free_settlements.add(corner(at));
    return *this;
  }
  Planet& infiltrator(Name at) {
    set([&](Play& play) { new_catan::MoveInfiltrator{corner(at)}.perform(play, red); });
    return *this;
  }

  const new_catan::Colony& colony() const { return new_catan::colony(state); }
  /// As a spectator is shown it.
  new_catan::BenefitStatus status(Benefit benefit) const {
    return view(std::nullopt).extra.as<new_catan::ColonyView>().benefits[index(benefit)].status;
  }
};

}  // namespace hexhold::test
