#pragma once

#include "bots/judge.hpp"

namespace hexhold::bots {

/// A fixed budget of work, so that a seed repeats on any machine.
struct Reach {
  int depth = 1;    ///< of the seat's own moves in a row
  int width = 1;    ///< lines followed at each depth, for each type of move
  int samples = 4;  ///< of a move whose result is down to luck
};

/// Looks through the rest of a seat's turn by beam search. A line ends where luck decides, since
/// the bot will think again once it has seen the result.
class Planner {
 public:
  Planner(const Judge& judge, const Appraisal& appraise, Seat seat, Reach reach, Random& random)
      : judge_(judge), appraise_(appraise), seat_(seat), reach_(reach), random_(random) {}

  /// The legal moves, less gambles and trade between players, which are no part of a plan.
  Moves options(const State& state) const;
  /// For each of `moves`, the value of the best line that begins with it.
  std::vector<double> rate(const State& state, const Moves& moves);

 private:
  struct Line {
    State state;
    double value = 0;
    double promise = 0;  ///< ranks it in the beam
    bool lucky = false;
    std::size_t first_move = 0;
    const MoveType* last_move = nullptr;
  };

  Line after(const State& state, const Move& move, int completions);
  Line completed(const State& state, int completions);
  /// Notes a line's value if it may end here, and keeps it in `beam` if it is worth following.
  void consider(Line& line, int depth, std::vector<Line>& beam);

  const Judge& judge_;
  const Appraisal& appraise_;
  Seat seat_;
  Reach reach_;
  Random& random_;
  std::vector<double> values_;
};

/// Whether a move hands the game on: it is judged by the position as it stands.
bool passes(const Move& move);

}  // namespace hexhold::bots
