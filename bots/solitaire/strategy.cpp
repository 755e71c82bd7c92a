#include "bots/solitaire/strategy.hpp"

#include "bots/classic/strategy.hpp"
#include "bots/solitaire/forecaster.hpp"
#include "rules/classic/actions.hpp"
#include "rules/core/engine.hpp"
#include "rules/solitaire/robber.hpp"
#include "rules/solitaire/solitaire.hpp"

namespace hexhold::bots::solitaire_bot {
namespace {

using namespace solitaire;

namespace weight {
constexpr double last_hex_at_stake = 10;  // the cost of letting one die decide the game
constexpr double card_bought = 0.25;      // it is most often a knight, which repels the robber
}  // namespace weight

/// Whether moving the robber could lose the game.
bool is_last_hex_at_stake(const Board& board) {
  return !robber_in_desert(board) && destroyed_hexes(board).size() + 1 == fatal_destruction;
}

/// Whether the knights in hand would earn Largest Army, with one left over for a 7.
bool is_army_in_reach(const State& state, Seat seat) {
  const Player& player = state[seat];
  return !state.largest_army &&
         player.knights() + player.cards[Card::knight] > classic::smallest_largest_army;
}

class SolitaireEvaluator final : public Evaluator {
 public:
  using Evaluator::Evaluator;

  double value(const State& state, Seat seat) const override {
    const bool at_stake = !state.outcome && state.steps.back().is<ChasingRobber>() &&
                          is_last_hex_at_stake(state.board);
    return Evaluator::value(state, seat) - (at_stake ? weight::last_hex_at_stake : 0);
  }

  double hand_value(const State& state, Seat seat) const override {
    const Player& player = state[seat];
    // A card counts even once it is played, so the bot buys cards and hoards only the knights.
    const int bought = player.cards.total() + player.played.total() - player.knights();
    return Evaluator::hand_value(state, seat) + (weight::card_bought * bought);
  }
};

class SolitaireTactics final : public Tactics {
 public:
  std::optional<Move> obvious_move(const State& state, Seat seat,
                                   const Moves& legal) const override {
    // These steps' default moves are sound: they repel the robber, spare the point cards, and send
    // the robber to the desert.
    const Step& step = state.steps.back();
    if (step.is<RobberAlarm>() || step.is<ForfeitingCard>() || step.is<ChasingRobber>())
      return default_move(state, seat);

    if (includes<classic::PlayKnight>(legal) && is_army_in_reach(state, seat) &&
        !is_last_hex_at_stake(state.board))
      return classic::PlayKnight{};
    // Classic's bots first drive the robber from their hex, which here would most likely ruin it.
    if (includes<classic::Roll>(legal)) return classic::Roll{};
    return std::nullopt;
  }

  // The forecaster knows when to play a card, and whether to do so before the roll.
  std::optional<Move> obvious_with_forecast(const State& state, Seat seat,
                                            const Moves& legal) const override {
    if (state.steps.back().is<classic::Act>()) return std::nullopt;
    return obvious_move(state, seat, legal);
  }
};

struct Facts {
  const Board& board;
  int destroyed;
};

constexpr auto feature_table = std::to_array<Feature<Facts>>({
    {"destroyed_hexes", [](const Facts& f) { return 1.0 * f.destroyed / fatal_destruction; }},
    {"nearly_destroyed", [](const Facts& f) { return std::max(0, f.destroyed - 2) / 2.0; }},
    {"robber_in_desert", [](const Facts& f) { return flag(robber_in_desert(f.board)); }},
    {"last_hex_at_stake", [](const Facts& f) { return flag(is_last_hex_at_stake(f.board)); }},
});

void extract(const State& state, const Evaluator& /*evaluator*/, FeatureWriter out) {
  for (const Seat seat : out.seats())
    out.write<feature_table>(seat, Facts{state.board, destroyed_hexes(state.board).size()});
}

}  // namespace

Strategy strategy() {
  Strategy strategy = classic_bot::strategy();
  strategy.evaluator = std::make_shared<SolitaireEvaluator>(solitaire::game());
  strategy.tactics = std::make_shared<SolitaireTactics>();
  strategy.features.add({"solitaire", names_in(feature_table), extract});
  strategy.forecaster = std::make_shared<SolitaireForecaster>(strategy.features);
  strategy.expert = {.uses_network = true,
                     .uses_forecast = true,
                     .budget = {.depth = 6, .width = 3, .samples = 18, .weighs_cards = true},
                     .rollouts = {.work = 20'000, .rounds = 6},
                     .set_up_rollouts = {.work = 300'000, .rounds = 10, .plans = 8, .doubt = 0.2}};
  strategy.calibration = {.any_win = {.slope = 0.86, .offset = 0.5}};
  return strategy;
}

}  // namespace hexhold::bots::solitaire_bot
