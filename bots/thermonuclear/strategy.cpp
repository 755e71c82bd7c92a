#include "bots/thermonuclear/strategy.hpp"

#include "bots/classic/strategy.hpp"
#include "bots/thermonuclear/evaluator.hpp"
#include "bots/thermonuclear/features.hpp"
#include "bots/thermonuclear/tactics.hpp"
#include "rules/thermonuclear/thermonuclear.hpp"

namespace hexhold::bots::thermonuclear_bot {

Strategy strategy() {
  Strategy strategy = classic_bot::strategy();
  strategy.evaluator = std::make_shared<ThermonuclearEvaluator>(thermonuclear::game());
  strategy.tactics = std::make_shared<ThermonuclearTactics>();
  strategy.features.add(feature_block());
  // The age of peace has many small decisions.
  strategy.expert.set_up_rollouts = {.work = 50'000};
  strategy.calibration = {.sharpness = 0.95};
  return strategy;
}

}  // namespace hexhold::bots::thermonuclear_bot
