#include "bots/search/beam_search.hpp"

#include "bots/search/ranking.hpp"
#include "bots/search/valuation.hpp"
#include "rules/classic/actions.hpp"
#include "rules/core/engine.hpp"

namespace hexhold::bots {
namespace {

/// Each move must gain this much, so that no two moves undo each other for ever.
constexpr double cost_per_move = 0.001;
/// A position's value assumes that the turn ends there, which undervalues a hand that is about to
/// buy something. A line's priority therefore adds the hand's value this many times.
constexpr double hand_priority = 4;
/// Road Building, with its two roads, has the most.
constexpr int most_follow_ups = 2;
constexpr std::size_t follow_ups_reused = 4;
/// A line that stops where the seat still has to move ranks below every finished line.
constexpr double unfinished_penalty = 1e7;

PlannedMoves joined(PlannedMoves first, const PlannedMoves& rest) {
  for (const Move& move : rest)
    if (!first.full()) first.push_back(move);
  return first;
}

}  // namespace

bool is_pass(const Move& move) { return move.is<classic::EndTurn>() || move.is<classic::Roll>(); }

Moves BeamSearch::candidates(const State& state) const {
  Moves moves = legal_moves(state, seat_);
  strategy_.tactics->shortlist(state, seat_, *strategy_.evaluator, moves);
  std::erase_if(moves, [&](const Move& move) {
    return is_open(move) || strategy_.tactics->is_delayed(state, move) ||
           classic::is_player_trade(*move.type());
  });
  return moves;
}

std::vector<Plan> BeamSearch::plans_for(const State& state, const Moves& moves) {
  best_.assign(moves.size(), {});
  known_follow_ups_.clear();
  const double present_value = value_of_(state);
  Beam beam;
  for (std::size_t i = 0; i < moves.size(); ++i) {
    if (is_pass(moves[i])) {
      best_[i] = {{moves[i]}, present_value};
      continue;
    }
    Line line = try_move(state, moves[i], most_follow_ups);
    // A move that changes nothing, such as a setting, leads to all the same lines. Their luck is
    // sampled afresh, so it could look best again and again.
    const bool changes_nothing =
        line.value == present_value && !line.state.outcome && line.state.steps == state.steps;
    if (changes_nothing) continue;
    line.first_move = i;
    visit(line, 1, beam);
  }

  for (int depth = 2; !beam.empty(); ++depth) {
    for (const Line& parent : std::exchange(beam, {})) {
      for (const Move& move : candidates(parent.state)) {
        if (is_pass(move)) continue;
        Line line = try_move(parent.state, move, most_follow_ups);
        line.first_move = parent.first_move;
        line.moves = joined(parent.moves, line.moves);
        visit(line, depth, beam);
      }
    }
  }
  return best_;
}

void BeamSearch::visit(Line& line, int depth, Beam& beam) {
  const bool can_go_on =
      depth < budget_.depth && !line.involves_luck && waiting(line.state).has(seat_);
  const bool is_finished = !can_go_on || line.state.steps.back().is<classic::Act>();
  const double value =
      line.value - (cost_per_move * depth) - (is_finished ? 0 : unfinished_penalty);
  if (Plan& best = best_[line.first_move]; value > best.value)
    best = {line.moves, value, can_go_on && !line.moves.full()};
  if (can_go_on) keep_if_promising(line, beam);
}

// Each type of move has its own share of the beam, or a few roads would crowd out the trades that
// only pay off later.
void BeamSearch::keep_if_promising(Line& line, Beam& beam) const {
  line.priority = line.value + (hand_priority * strategy_.evaluator->hand_value(line.state, seat_));

  Line* weakest = nullptr;
  int of_same_type = 0;
  for (Line& kept : beam) {
    if (kept.value == line.value) return;  // It is the same position, reached in another order.
    if (kept.last_move != line.last_move) continue;
    ++of_same_type;
    if (weakest == nullptr || kept.priority < weakest->priority) weakest = &kept;
  }
  if (of_same_type < budget_.width)
    beam.push_back(line);
  else if (weakest != nullptr && weakest->priority < line.priority)
    *weakest = line;
}

BeamSearch::Line BeamSearch::try_move(const State& state, const Move& move, int max_follow_ups) {
  if (budget_.weighs_cards && move.is<classic::BuyCard>())
    return {.state = state,
            .value = value_of_draw(state, seat_, value_of_),
            .involves_luck = true,
            .last_move = move.type(),
            .moves = {move}};

  double sum = 0;
  for (int samples = 1;; ++samples) {
    State next = state;
    Chance chance{random_};
    apply_legal(next, seat_, move, chance);
    let_rivals_answer(next, chance);

    Line line = follow_up(next, max_follow_ups);
    line.last_move = move.type();
    line.moves = joined({move}, line.moves);
    if (chance.draws().empty() && samples == 1) return line;
    sum += line.value;
    if (samples < budget_.samples) continue;

    line.value = sum / samples;
    line.involves_luck = true;
    return line;
  }
}

void BeamSearch::let_rivals_answer(State& state, Chance& chance) const {
  while (!state.outcome &&
         std::ranges::count(strategy_.rivals_steps, state.steps.back().type()) > 0) {
    const Seats rivals = waiting(state) - seat_;
    if (rivals.empty()) return;
    apply_legal(state, rivals.front(), default_move(state, rivals.front()).value(), chance);
  }
}

BeamSearch::Line BeamSearch::follow_up(const State& state, int max_follow_ups) {
  if (max_follow_ups == 0 || !awaits_follow_up(state)) return {state, value_of_(state)};

  Moves moves = candidates(state);
  const auto known = std::ranges::find(known_follow_ups_, moves, &FollowUps::all);
  const bool is_known = known != known_follow_ups_.end();
  const bool ranks = budget_.reuses_follow_ups && !is_known;
  if (is_known) moves = known->best;

  Ranking ranking;
  std::optional<Line> best;
  for (const Move& move : moves) {
    const Line line = try_move(state, move, max_follow_ups - 1);
    if (ranks) ranking.add(move, line.value);
    if (!best || line.value > best->value) best = line;
  }
  if (ranks)
    ranking.append_best(follow_ups_reused, known_follow_ups_.emplace_back(FollowUps{moves}).best);
  return best ? *best : Line{state, value_of_(state)};
}

bool BeamSearch::awaits_follow_up(const State& state) const {
  return waiting(state).has(seat_) &&
         std::ranges::count(strategy_.follow_up_steps, state.steps.back().type()) > 0;
}

}  // namespace hexhold::bots
