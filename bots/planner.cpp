#include "bots/planner.hpp"

#include "rules/classic/actions.hpp"
#include "rules/core/engine.hpp"

namespace hexhold::bots {
namespace {

/// Each move must gain this much, so that no two moves undo each other for ever.
constexpr double move_cost = 0.001;
constexpr double readiness = 4;
/// How many further moves may complete one.
constexpr int longest_completion = 2;
/// A line that was dropped before the seat could stop ranks below all that were seen through.
constexpr double unfinished = 1e7;

}  // namespace

bool passes(const Move& move) { return move.is<classic::EndTurn>() || move.is<classic::Roll>(); }

Moves Planner::options(const State& state) const {
  Moves moves = legal_moves(state, seat_);
  std::erase_if(moves, [&](const Move& move) {
    return is_open(move) || judge_.is_gamble(state, move) || classic::is_player_trade(*move.type());
  });
  return moves;
}

std::vector<double> Planner::rate(const State& state, const Moves& moves) {
  values_.assign(moves.size(), std::numeric_limits<double>::lowest());
  const double now = appraise_(state);
  std::vector<Line> beam;
  for (std::size_t i = 0; i < moves.size(); ++i) {
    if (passes(moves[i])) {
      values_[i] = now;
      continue;
    }
    Line line = after(state, moves[i], longest_completion);
    // A move that changes nothing, such as a setting, leads to all the same lines. Their luck is
    // sampled afresh, so it could look best again and again.
    const bool idle = line.value == now && !line.state.outcome && line.state.steps == state.steps;
    if (idle) continue;
    line.first_move = i;
    consider(line, 1, beam);
  }

  for (int depth = 2; !beam.empty(); ++depth) {
    for (const Line& parent : std::exchange(beam, {})) {
      for (const Move& move : options(parent.state)) {
        if (passes(move)) continue;
        Line line = after(parent.state, move, longest_completion);
        line.first_move = parent.first_move;
        consider(line, depth, beam);
      }
    }
  }
  return values_;
}

void Planner::consider(Line& line, int depth, std::vector<Line>& beam) {
  const State& state = line.state;
  const bool goes_on = depth < reach_.depth && !line.lucky && waiting(state).has(seat_);
  const bool may_stop = !goes_on || state.steps.back().is<classic::Act>();
  double& best = values_[line.first_move];
  best = std::max(best, line.value - (move_cost * depth) - (may_stop ? 0 : unfinished));
  if (!goes_on) return;

  // A value is for a turn that ends here, so it makes too little of a hand that is about to pay.
  line.promise = line.value + (readiness * judge_.holdings(state, seat_));

  // Each type of move has its own share of the beam, or a few roads would crowd out the trades
  // that only pay off later.
  Line* weakest = nullptr;
  int alike = 0;
  for (Line& kept : beam) {
    if (kept.value == line.value) return;  // the same position, reached in another order
    if (kept.last_move != line.last_move) continue;
    ++alike;
    if (weakest == nullptr || kept.promise < weakest->promise) weakest = &kept;
  }
  if (alike < reach_.width)
    beam.push_back(line);
  else if (weakest != nullptr && weakest->promise < line.promise)
    *weakest = line;
}

Planner::Line Planner::after(const State& state, const Move& move, int completions) {
  double sum = 0;
  for (int samples = 1;; ++samples) {
    State next = state;
    Chance chance{random_};
    apply_legal(next, seat_, move, chance);

    Line line = completed(next, completions);
    line.last_move = move.type();
    if (chance.draws().empty() && samples == 1) return line;
    sum += line.value;
    if (samples < reach_.samples) continue;

    line.value = sum / samples;
    line.lucky = true;
    return line;
  }
}

Planner::Line Planner::completed(const State& state, int completions) {
  std::optional<Line> best;
  if (completions > 0 && waiting(state).has(seat_) && judge_.completes_move(state.steps.back())) {
    for (const Move& move : options(state))
      if (Line line = after(state, move, completions - 1); !best || line.value > best->value)
        best = line;
  }
  return best ? *best : Line{state, appraise_(state)};
}

}  // namespace hexhold::bots
