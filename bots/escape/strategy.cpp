#include "bots/escape/strategy.hpp"

#include <cmath>

#include "bots/classic/strategy.hpp"
#include "bots/escape/assessment.hpp"
#include "bots/escape/evaluator.hpp"
#include "bots/escape/forecaster.hpp"
#include "rules/escape/actions.hpp"

namespace hexhold::bots::escape_bot {
namespace {

using namespace escape;

class EscapeTactics final : public Tactics {
 public:
  // Nothing is gained by keeping the Library or the University back.
  std::optional<Move> obvious_move(const State& state, Seat seat,
                                   const Moves& legal) const override {
    for (const Move& move : legal)
      if (move.is<PlayLibrary>() || move.is<PlayUniversity>()) return move;
    return Tactics::obvious_move(state, seat, legal);
  }
};

struct Facts {
  const State& state;
  const Assessment& team;
  Seat seat;
};

double root_of_rolls_left(const Facts& f) {
  return std::sqrt(std::max(0, f.team.rolls_left()) / 70.0);
}

constexpr auto feature_table = std::to_array<Feature<Facts>>({
    {"position_value", [](const Facts& f) { return f.team.position_value() / 20; }},
    {"shortfall", [](const Facts& f) { return f.team.shortfall() / 10; }},
    {"hand_value", [](const Facts& f) { return f.team.hand_value(f.seat) / 3; }},
    {"rolls_left", [](const Facts& f) { return f.team.rolls_left() / 70.0; }},
    {"root_of_rolls_left", root_of_rolls_left},
    {"holds_stocked", [](const Facts& f) { return progress(f.state).stocked.size() / 5.0; }},
    {"docked", [](const Facts& f) { return flag(f.team.is_docked(f.seat)); }},
    {"berth_settled", [](const Facts& f) { return flag(f.team.is_berth_settled()); }},
    {"draws_left", [](const Facts& f) { return f.team.draws_left() / 9.0; }},
    {"networks_to_join", [](const Facts& f) { return (progress(f.state).team_count - 1) / 2.0; }},
});

void extract(const State& state, const Evaluator& evaluator, FeatureWriter out) {
  static constexpr Parameters parameters;
  const Assessment team{state, parameters, evaluator.yields()};
  for (const Seat seat : out.seats()) out.write<feature_table>(seat, Facts{state, team, seat});
}

}  // namespace

Strategy strategy() {
  Strategy strategy = classic_bot::strategy();
  strategy.cooperative = true;
  strategy.evaluator = std::make_shared<EscapeEvaluator>();
  strategy.tactics = std::make_shared<EscapeTactics>();
  strategy.follow_up_steps.push_back(&Step::type_of<LandingRoad>);
  strategy.features.add({"escape", names_in(feature_table), extract});
  // The evaluator wins more games than the network here, so the network only rates chances to win.
  // The search is shallow, because a deeper one finds the evaluator's blind spots.
  strategy.hard = {.budget = {.depth = 2, .width = 2}};
  strategy.forecaster = std::make_shared<EscapeForecaster>();
  strategy.expert = {.uses_forecast = true,
                     .budget = {.depth = 2, .width = 2, .weighs_cards = true},
                     .rollouts = {.work = 6'000},
                     .set_up_rollouts = {.work = 100'000, .plans = 8, .doubt = 0.2}};
  strategy.calibration = {.any_win = {.slope = 0.97, .offset = 0.38},
                          .any_win_by_seats = {{3, {.slope = 0.76, .offset = 0.2}}}};
  return strategy;
}

}  // namespace hexhold::bots::escape_bot
