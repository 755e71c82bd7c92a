#include "bots/new_catan/strategy.hpp"

#include "bots/classic/strategy.hpp"
#include "rules/new_catan/new_catan.hpp"

namespace hexhold::bots::new_catan_bot {
namespace {

using namespace new_catan;

namespace weight {
constexpr double extra_pip = 0.08;      // each roll in 36 on which the Green Folk add a card
constexpr double trade_pip = 0.02;      // each pip of a resource that the Merchants would take
constexpr double infiltrated = 0.5;     // the share left of a benefit, as the infiltrator moves on
constexpr double point_in_hand = 0.45;  // a hand that could buy a special point
constexpr double conversion_in_hand = 0.5;  // a hand that could pay for a free settlement
}  // namespace weight

/// The value of the Scientists' and the Diplomats' benefits hardly depends on the board.
double fixed_value(Benefit benefit) {
  switch (benefit) {
    case Benefit::helping_hand: return 0.7;
    case Benefit::free_settlements:
    case Benefit::points_for_sale:
    case Benefit::relief_fund: return 0.55;
    case Benefit::anti_pirate:
    case Benefit::free_development:
    case Benefit::persuasion: return 0.45;
    case Benefit::free_roads:
    case Benefit::immunity:
    case Benefit::short_distance: return 0.25;
    default: return 0;
  }
}

class NewCatanEvaluator final : public Evaluator {
 public:
  using Evaluator::Evaluator;

  double corner_bonus(const State& state, Seat seat, Corner corner) const override {
    const auto benefit = outposts(state).benefit_at(corner);
    if (!benefit || colony(state).free_settlements.has(corner)) return 0;

    double bonus = fixed_value(*benefit);
    for (const Good resource : resources) {
      if (benefit != extra_of(resource) && benefit != trade_of(resource)) continue;
      // A benefit counts buildings, and not their size.
      const Corners buildings = state[seat].buildings() | Corners{corner};
      const double pips = expected_income(state, buildings, {})[index(resource)];
      bonus = pips * (benefit == extra_of(resource) ? weight::extra_pip : weight::trade_pip);
    }
    return colony(state).infiltrator == corner ? weight::infiltrated * bonus : bonus;
  }

  double hand_value(const State& state, Seat seat) const override {
    const Player& player = state[seat];
    double sum = Evaluator::hand_value(state, seat);
    if (can_use(state, seat, Benefit::points_for_sale) &&
        colony(state).points_sold < special_points)
      sum += weight::point_in_hand * progress_towards(player.hand, point_price);

    // If there is a site to settle, the classic evaluator has counted the same cards already.
    if (player.settlements.meets(colony(state).free_settlements) &&
        game().settlement_sites(state, seat).empty()) {
      const Goods price = game().prices(state, seat, classic::Item::settlement).front();
      sum += weight::conversion_in_hand * progress_towards(player.hand, price);
    }
    return sum;
  }
};

struct Facts {
  Benefits owned;
  int free_settlements = 0;
};

template <Benefit Which>
double owns(const Facts& f) {
  return flag(f.owned.has(Which));
}

constexpr auto feature_table = std::to_array<Feature<Facts>>({
    {"owns_helping_hand", owns<Benefit::helping_hand>},
    {"owns_free_settlements", owns<Benefit::free_settlements>},
    {"owns_points_for_sale", owns<Benefit::points_for_sale>},
    {"owns_relief_fund", owns<Benefit::relief_fund>},
    {"owns_anti_pirate", owns<Benefit::anti_pirate>},
    {"owns_free_development", owns<Benefit::free_development>},
    {"owns_persuasion", owns<Benefit::persuasion>},
    {"owns_free_roads", owns<Benefit::free_roads>},
    {"owns_short_distance", owns<Benefit::short_distance>},
    {"free_settlements", [](const Facts& f) { return 1.0 * f.free_settlements; }},
});

void extract(const State& state, const Evaluator& /*evaluator*/, FeatureWriter out) {
  // The Green Folk's and the Merchants' benefits show in the classic features already.
  constexpr Benefits of_other_aliens = all_benefits - Benefits::first(index(Benefit::free_roads));
  std::array<Benefits, max_seats> owned{};
  for (const Benefit benefit : of_other_aliens)
    if (const auto owner = owner_of(state, benefit)) owned[index(*owner)].add(benefit);

  for (const Seat seat : out.seats()) {
    const Corners unpaid = state[seat].settlements & colony(state).free_settlements;
    out.write<feature_table>(seat, Facts{owned[index(seat)], unpaid.size()});
  }
}

}  // namespace

Strategy strategy() {
  Strategy strategy = classic_bot::strategy();
  strategy.evaluator = std::make_shared<NewCatanEvaluator>(new_catan::game());
  strategy.follow_up_steps.push_back(&Step::type_of<MovingPirate>);
  strategy.features.add({"new_catan", names_in(feature_table), extract});
  strategy.calibration = {.sharpness = 0.96};
  return strategy;
}

}  // namespace hexhold::bots::new_catan_bot
