#pragma once

namespace hexhold::bots {

/// It limits work and not time, so that a seed gives the same game on any machine.
struct SearchBudget {
  int depth = 1;    ///< How many of the seat's own moves a line may hold.
  int width = 1;    ///< How many lines are kept at each depth, for each type of move.
  int samples = 4;  ///< How often a move is tried whose result depends on luck.
};

/// The settings that tell one level of bot from another.
struct Skill {
  bool uses_network = false;    ///< Otherwise the hand-written evaluator values the positions.
  double evaluator_weight = 0;  ///< How much of the evaluator's value is added to the network's.
  int guesses = 1;              ///< How many guesses at the hidden cards are searched.
  SearchBudget budget;
  int considers_one_in = 1;  ///< Above 1, the bot overlooks moves at random.
  bool makes_offers = false;
};

}  // namespace hexhold::bots
