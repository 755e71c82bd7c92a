#pragma once

#include "rules/core/state.hpp"

namespace hexhold::bots {

/// How much a bot searches. It limits work and not time, so a seed gives the same game anywhere.
struct SearchBudget {
  int depth = 1;              ///< How many of the seat's own moves a line may hold.
  int width = 1;              ///< How many lines are kept at each depth, for each type of move.
  int samples = 4;            ///< How often a move is tried whose result depends on luck.
  bool weighs_cards = false;  ///< A purchase is tried once with each card that it could draw.
  /// When the same follow-up moves come up again, as the robber's do for a knight at each point of
  /// a turn, only the few that were best the first time are tried.
  bool reuses_follow_ups = false;
};

/// How far and how often a bot plays on from its best plans.
struct RolloutBudget {
  /// The moves that one decision's rollouts may make and the positions that they may value, of
  /// which each counts about once for every seat. With 0 there are no rollouts.
  int work = 0;
  int rounds = 1;  ///< How long a rollout lasts, not counting set-up.
  int plans = 4;   ///< How many are compared.
  /// By how much the search typically misjudges one plan against another, in log odds.
  double doubt = 0.1;
};

/// The settings that tell one level of bot from another.
struct Skill {
  bool uses_network = false;    ///< Otherwise the hand-written evaluator values the positions.
  double evaluator_weight = 0;  ///< How much of the evaluator's value is added to the network's.
  bool uses_forecast = false;   ///< The forecaster values the positions, in place of both.
  int guesses = 1;              ///< How many guesses at the hidden cards are searched.
  SearchBudget budget;
  int considers_one_in = 1;  ///< Above 1, the bot overlooks moves at random.
  bool makes_offers = false;
  bool bargains = false;  ///< It searches its turn after each offer that it could make.
  RolloutBudget rollouts, set_up_rollouts;

  const RolloutBudget& rollouts_in(const State& state) const {
    return state.turn.number == 0 ? set_up_rollouts : rollouts;
  }
};

/// The expert of a game with rivals searches as `hard` does, and then bargains and rolls out.
constexpr Skill expert_from(Skill hard) {
  hard.makes_offers = false;
  hard.bargains = true;
  hard.rollouts = {.work = 20'000};
  hard.set_up_rollouts = {.work = 200'000, .plans = 8, .doubt = 0.2};
  return hard;
}

}  // namespace hexhold::bots
