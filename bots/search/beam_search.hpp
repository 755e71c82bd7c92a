#pragma once

#include <limits>
#include <vector>

#include "bots/strategy.hpp"

namespace hexhold::bots {

/// A longer line is cut short.
using PlannedMoves = List<Move, 8>;

/// A seat's next moves, with the value that the search expects of them.
struct Plan {
  PlannedMoves moves;
  double value = std::numeric_limits<double>::lowest();
  bool is_complete = true;  ///< The seat means to do no more in this turn.
};

/// Searches the rest of a seat's turn. A line is a sequence of the seat's own moves, such as trade,
/// trade, city. It ends where luck decides, since the bot will search again once it has the result.
class BeamSearch {
 public:
  BeamSearch(const Strategy& strategy, const ValueFunction& value_of, Seat seat,
             SearchBudget budget, Random& random)
      : strategy_(strategy), value_of_(value_of), seat_(seat), budget_(budget), random_(random) {}

  /// The shortlisted moves that the search can value: no open forms, delayed moves or trade with
  /// players.
  Moves candidates(const State& state) const;
  /// For each of `moves`, the best line that begins with it.
  std::vector<Plan> plans_for(const State& state, const Moves& moves);

 private:
  struct Line {
    State state;
    double value = 0;
    double priority = 0;  ///< The lines with the highest stay in the beam.
    bool involves_luck = false;
    std::size_t first_move = 0;
    const MoveType* last_move = nullptr;
    PlannedMoves moves;
  };
  using Beam = std::vector<Line>;
  struct FollowUps {
    Moves all, best;
  };

  /// Makes a move and its follow-ups. If luck has a part, the value is the mean of some samples.
  Line try_move(const State& state, const Move& move, int max_follow_ups);
  void let_rivals_answer(State& state, Chance& chance) const;
  /// Makes the best follow-up move, if the game waits for one.
  Line follow_up(const State& state, int max_follow_ups);
  bool awaits_follow_up(const State& state) const;
  /// Credits a line's value to its first move, and offers the line to the beam if it can go on.
  void visit(Line& line, int depth, Beam& beam);
  void keep_if_promising(Line& line, Beam& beam) const;

  const Strategy& strategy_;
  const ValueFunction& value_of_;
  Seat seat_;
  SearchBudget budget_;
  Random& random_;
  std::vector<Plan> best_;  ///< By first move.
  std::vector<FollowUps> known_follow_ups_;
};

/// Whether a move only lets the game go on, so that its value is that of the present position.
bool is_pass(const Move& move);

}  // namespace hexhold::bots
