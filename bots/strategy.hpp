#pragma once

#include <memory>
#include <vector>

#include "bots/coach/advantage.hpp"
#include "bots/evaluation/evaluator.hpp"
#include "bots/level.hpp"
#include "bots/network/calibration.hpp"
#include "bots/network/features.hpp"
#include "bots/network/forecaster.hpp"
#include "bots/network/network.hpp"
#include "bots/search/skill.hpp"
#include "bots/search/tactics.hpp"

namespace hexhold::bots {

/// All that the bots know about one game. A variant starts from the classic game's strategy and
/// changes what differs, in bots/<id>/strategy.cpp.
struct Strategy {
  std::shared_ptr<const Evaluator> evaluator;
  std::shared_ptr<const Tactics> tactics;
  /// The steps that finish the move before them, as moving the robber finishes playing a knight.
  /// The search values the two together.
  std::vector<const StepType*> follow_up_steps;
  /// The steps in which rivals answer a move, as a displaced knight's owner picks its retreat. The
  /// search expects their default moves.
  std::vector<const StepType*> rivals_steps;

  FeatureExtractor features;
  Network network;  ///< The catalog loads it from bots/<id>/weights.txt.
  /// A game with no rivals has one, for the expert. Its networks are in bots/<id>/forecast.txt.
  std::shared_ptr<const Forecaster> forecaster;
  Forecaster::Networks forecast_networks;

  // These two are for the review.
  Calibration calibration;
  std::vector<Advantage> advantages;  ///< The weightiest comes first.

  Skill easy, normal, hard, expert;
  /// How far the usual target lies above that of the classic game or the map.
  int extra_points = 0;
  bool cooperative = false;  ///< All seats win or lose together.

  std::optional<Move> obvious_move(const Skill& skill, const State& state, Seat seat,
                                   const Moves& legal) const {
    return skill.uses_forecast ? tactics->obvious_with_forecast(state, seat, legal)
                               : tactics->obvious_move(state, seat, legal);
  }

  /// The `random` level does not search, and has no skill.
  const Skill& skill_at(Level level) const {
    if (level == Level::easy) return easy;
    if (level == Level::expert) return expert;
    return level == Level::hard ? hard : normal;
  }
};

}  // namespace hexhold::bots
