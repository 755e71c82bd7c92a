#include "bots/seafarers/strategy.hpp"

#include "bots/classic/strategy.hpp"
#include "bots/seafarers/evaluator.hpp"
#include "bots/seafarers/features.hpp"
#include "bots/seafarers/tactics.hpp"
#include "rules/seafarers/seafarers.hpp"

namespace hexhold::bots::seafarers_bot {

Strategy strategy() {
  Strategy strategy = classic_bot::strategy();
  strategy.evaluator = std::make_shared<SeafaringEvaluator<Evaluator>>(seafarers::game());
  strategy.tactics = std::make_shared<SeafaringTactics<Tactics>>();
  strategy.follow_up_steps.push_back(&Step::type_of<seafarers::PickingGold>);
  strategy.features.add(feature_block());
  // The network alone sees too little gain in each ship of a long crossing.
  strategy.hard.evaluator_weight = 0.3;
  strategy.hard.guesses = 1;  // A large map makes each search cost more.
  strategy.expert = expert_from(strategy.hard);
  strategy.calibration = {.sharpness = 0.86};
  return strategy;
}

}  // namespace hexhold::bots::seafarers_bot
