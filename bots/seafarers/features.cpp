#include "bots/seafarers/features.hpp"

#include "bots/seafarers/chart.hpp"
#include "rules/seafarers/actions.hpp"

namespace hexhold::bots::seafarers_bot {
namespace {

constexpr int sight = 3;  // in pieces

/// One seat's side of a position. A distance beyond `sight` counts as one more than that.
struct Facts {
  const State& state;
  Seat seat;
  int steps_to_bonus = sight + 1, steps_to_fog = sight + 1;
  int fog_in_sight = 0;  ///< in corners
};

Facts facts_of(const State& state, Seat seat, const Chart& chart, const Corners& open) {
  Facts facts{state, seat};
  const Corners with_bonus = chart.bonus_corners(seat) & open;
  Corners in_sight;
  for (const Piece piece : both_pieces) {
    const Rings rings = chart.rings(seat, piece, sight);
    for (int steps = 0; steps < std::ssize(rings); ++steps) {
      const Corners& ring = rings[index(steps)];
      if (ring.meets(with_bonus)) facts.steps_to_bonus = std::min(facts.steps_to_bonus, steps);
      if (ring.meets(chart.fog())) facts.steps_to_fog = std::min(facts.steps_to_fog, steps);
      in_sight |= ring;
    }
  }
  facts.fog_in_sight = (in_sight & chart.fog()).size();
  return facts;
}

double nearness(int steps) { return 1 - (steps / (sight + 1.0)); }

double bonus(const Facts& f) { return f.state.board.bonus.value_or(0) / 2.0; }

double saved_for(const Facts& f, const Goods& price) {
  return progress_towards(f.state[f.seat].hand, price);
}

double saved_for_bonus(const Facts& f) {
  const Prices& prices = classic::rules(f.state).prices(f.state, f.seat, classic::Item::settlement);
  return f.steps_to_bonus == 0 ? bonus(f) * saved_for(f, prices.front()) : 0;
}

double ships(const Facts& f) {
  return 1.0 * seafarers::seas(f.state).of(f.seat).size() / seafarers::ships_a_seat;
}

double beside_pirate(const Facts& f) {
  return flag(seafarers::pirate_waters(f.state).meets(seafarers::seas(f.state).of(f.seat)));
}

constexpr auto sea_feature_table = std::to_array<Feature<Facts>>({
    {"bonus", bonus},
    {"near_bonus", [](const Facts& f) { return bonus(f) * nearness(f.steps_to_bonus); }},
    {"bonus_in_reach", [](const Facts& f) { return bonus(f) * flag(f.steps_to_bonus == 0); }},
    {"saved_for_bonus", saved_for_bonus},
    {"near_fog", [](const Facts& f) { return nearness(f.steps_to_fog); }},
    {"fog_in_sight", [](const Facts& f) { return std::min(f.fog_in_sight, 8) / 8.0; }},
    {"ships", ships},
    {"saved_for_ship", [](const Facts& f) { return saved_for(f, seafarers::ship_price); }},
    {"beside_pirate", beside_pirate},
});

void extract(const State& state, const Evaluator& /*evaluator*/, FeatureWriter out) {
  const Chart chart{state};
  const Corners open = classic::rules(state).open_corners(state);
  for (const Seat seat : out.seats())
    out.write<sea_feature_table>(seat, facts_of(state, seat, chart, open));
}

}  // namespace

FeatureBlock feature_block() { return {"seafarers", names_in(sea_feature_table), extract}; }

}  // namespace hexhold::bots::seafarers_bot
