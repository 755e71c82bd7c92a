#include "bots/cities_knights/strategy.hpp"

#include "bots/cities_knights/advantages.hpp"
#include "bots/cities_knights/evaluator.hpp"
#include "bots/cities_knights/features.hpp"
#include "bots/cities_knights/tactics.hpp"
#include "bots/classic/strategy.hpp"
#include "bots/seafarers/evaluator.hpp"
#include "bots/seafarers/tactics.hpp"
#include "rules/cities_knights/actions.hpp"
#include "rules/cities_knights/cities_knights.hpp"

namespace hexhold::bots::cities_knights_bot {

Strategy strategy() {
  using namespace cities_knights;
  Strategy strategy = classic_bot::strategy();
  strategy.evaluator = std::make_shared<KnightsEvaluator>(cities_knights::game());
  strategy.tactics = std::make_shared<KnightsTactics>();
  strategy.follow_up_steps.insert(strategy.follow_up_steps.end(),
                                  {&Step::type_of<Chasing>, &Step::type_of<TakingCards>,
                                   &Step::type_of<Spying>, &Step::type_of<PlacingKnight>});
  strategy.rivals_steps = {&Step::type_of<Retreating>, &Step::type_of<Deserting>,
                           &Step::type_of<GivingCards>, &Step::type_of<classic::Discarding>};
  strategy.features.add(feature_block());
  strategy.extra_points = 3;
  // A turn has many more moves than in the classic game, so the search is narrower.
  strategy.hard.guesses = 1;
  strategy.hard.budget = {.depth = 4, .width = 2, .samples = 2};
  strategy.hard.evaluator_weight = 0.2;
  strategy.expert = expert_from(strategy.hard);
  strategy.advantages = advantages();
  strategy.calibration = {.sharpness = 0.88};
  return strategy;
}

Strategy strategy_at_sea() {
  Strategy at_sea = strategy();
  at_sea.evaluator = std::make_shared<seafarers_bot::SeafaringEvaluator<KnightsEvaluator>>(
      cities_knights::game_at_sea());
  at_sea.tactics = std::make_shared<seafarers_bot::SeafaringTactics<KnightsTactics>>();
  at_sea.follow_up_steps.push_back(&Step::type_of<seafarers::PickingGold>);
  at_sea.extra_points = 2;
  at_sea.hard.evaluator_weight = 0.4;  // The network knows nothing of ships.
  at_sea.expert = expert_from(at_sea.hard);
  return at_sea;
}

}  // namespace hexhold::bots::cities_knights_bot
