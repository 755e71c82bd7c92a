#include "bots/classic/strategy.hpp"

#include "bots/classic/features.hpp"
#include "rules/classic/steps.hpp"

namespace hexhold::bots::classic_bot {

Strategy strategy() {
  Strategy strategy{
      .evaluator = std::make_shared<Evaluator>(classic::game()),
      .tactics = std::make_shared<Tactics>(),
      .follow_up_steps = {&Step::type_of<classic::Robbing>, &Step::type_of<classic::FreeRoads>},
      .easy = {.considers_one_in = 4, .makes_offers = true},
      .normal = {.makes_offers = true},
      .hard = {.uses_network = true,
               .guesses = 3,
               .budget = {.depth = 5, .width = 3, .samples = 3},
               .makes_offers = true},
  };
  strategy.expert = expert_from(strategy.hard);
  strategy.features.add(feature_block());
  strategy.calibration = {.sharpness = 0.97};
  return strategy;
}

}  // namespace hexhold::bots::classic_bot
