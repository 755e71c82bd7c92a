#include "bots/zombies/strategy.hpp"

#include "bots/classic/strategy.hpp"
#include "bots/zombies/advantages.hpp"
#include "rules/zombies/attack.hpp"
#include "rules/zombies/hordes.hpp"
#include "rules/zombies/zombies.hpp"

namespace hexhold::bots::zombies_bot {
namespace {

using namespace zombies;

// Each is the cost of one point of damage.
namespace weight {
constexpr double threatened_damage = 0.25;  // that the seat would take at every attack
constexpr double payable_damage = 0.045;    // that it owes, and can pay with a card
constexpr double unpayable_damage = 0.25;   // that it owes, and must pay with a piece
}  // namespace weight

/// The damage to expect from a horde of each size. Small hordes count too, because they grow.
using DamageByHorde = std::array<double, full_horde + 1>;
constexpr DamageByHorde to_settlement{0, 0.35, 1, 1.1}, to_city{0, 0.1, 0.4, 1};

int damage_owed(const State& state, Seat seat) {
  for (const Step& step : state.steps)
    if (const auto* paying = step.get_if<PayDamage>(); paying != nullptr && paying->seat == seat)
      return paying->owed;
  return 0;
}

class ZombiesEvaluator final : public Evaluator {
 public:
  using Evaluator::Evaluator;

  // Damage beyond the hand costs more, so a piece that must go anyway goes before the cards do.
  double hand_value(const State& state, Seat seat) const override {
    const int owed = damage_owed(state, seat);
    const int payable = std::min(owed, state[seat].hand.cards());
    return Evaluator::hand_value(state, seat) - (weight::payable_damage * payable) -
           (weight::unpayable_damage * (owed - payable));
  }

  double corner_bonus(const State& state, Seat seat, Corner corner) const override {
    const DamageByHorde& expected = state[seat].cities.has(corner) ? to_city : to_settlement;
    double sum = 0;
    for (const Hex hex : (*state.island)[corner].hexes) sum += expected[index(hordes(state)[hex])];
    return -weight::threatened_damage * sum;
  }
};

class ZombiesTactics final : public Tactics {
 public:
  // A bot plays a knight before a roll that could bring it damage.
  std::optional<Move> obvious_move(const State& state, Seat seat,
                                   const Moves& legal) const override {
    const bool in_danger = legal.front().is<classic::Roll>() &&
                           state.turn.round >= first_attack_round && damage(state, seat) > 0;
    if (in_danger && includes<classic::PlayKnight>(legal)) return classic::PlayKnight{};
    return Tactics::obvious_move(state, seat, legal);
  }
};

struct Facts {
  int threat;  ///< The damage that an attack would do to the seat.
  int owed;    ///< The damage that it has yet to pay for.
  int cards;
  int buildings;
  int clear_hexes;
};

constexpr auto feature_table = std::to_array<Feature<Facts>>({
    {"threat", [](const Facts& f) { return f.threat / 4.0; }},
    {"threat_beyond_hand", [](const Facts& f) { return std::max(0, f.threat - f.cards) / 3.0; }},
    {"would_lose_piece", [](const Facts& f) { return flag(f.threat > f.cards); }},
    {"damage_owed", [](const Facts& f) { return f.owed / 4.0; }},
    {"clear_hexes", [](const Facts& f) { return f.clear_hexes / 18.0; }},
    {"nearly_overrun", [](const Facts& f) { return std::max(0, 4 - f.clear_hexes) / 3.0; }},
    {"last_building", [](const Facts& f) { return flag(f.buildings == 1); }},
});

void extract(const State& state, const Evaluator& /*evaluator*/, FeatureWriter out) {
  const int clear = clear_hexes(state).size();
  for (const Seat seat : out.seats())
    out.write<feature_table>(seat, Facts{.threat = damage(state, seat),
                                         .owed = damage_owed(state, seat),
                                         .cards = state[seat].hand.cards(),
                                         .buildings = state[seat].buildings().size(),
                                         .clear_hexes = clear});
}

}  // namespace

Strategy strategy() {
  Strategy strategy = classic_bot::strategy();
  strategy.evaluator = std::make_shared<ZombiesEvaluator>(zombies::game());
  strategy.tactics = std::make_shared<ZombiesTactics>();
  strategy.follow_up_steps.push_back(&Step::type_of<ZombieHunt>);
  strategy.features.add({"zombies", names_in(feature_table), extract});
  strategy.advantages = advantages();
  strategy.calibration = {.sharpness = 0.86};
  return strategy;
}

}  // namespace hexhold::bots::zombies_bot
