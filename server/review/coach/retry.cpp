#include "server/review/coach/retry.hpp"

#include "bots/coach/coach.hpp"
#include "protocol/json/writer.hpp"
#include "protocol/wire/phrases/coach_phrases.hpp"
#include "protocol/wire/seat_messages.hpp"
#include "rules/core/engine.hpp"
#include "server/async/jobs.hpp"
#include "server/refusal.hpp"
#include "server/review/coach/wording.hpp"
#include "server/review/playback.hpp"

namespace hexhold::server {

namespace {

protocol::RetryGrade grade_of_try(int cost, int played_cost) {
  using enum protocol::RetryGrade;
  constexpr int clear_difference = 5;
  if (cost == 0) return best;
  if (cost <= played_cost - clear_difference) return better;
  return cost < played_cost + clear_difference ? same : worse;
}

}  // namespace

RetryPoint::RetryPoint(const protocol::Record& record, std::size_t move,
                       const std::stop_token& stop)
    : map_{record.map},
      seat_{record.moves.at(move - 1).seat},
      played_{record.moves.at(move - 1).move} {
  Playback playback{record};
  while (playback.moves_made() + 1 < move && playback.advance()) {
    throw_if_cancelled(stop);
    memory_.note(playback.events());
  }
  state_ = playback.state();
}

protocol::Retry RetryPoint::describe() const {
  protocol::out::State seen = protocol::state_for(state_, 0, seat_);
  Moves legal = legal_moves(state_, seat_);
  std::erase_if(legal, std::not_fn(bots::can_be_judged));
  return {seat_, std::move(seen.view), {protocol::write(state_.setup, legal)}, seen.default_};
}

Move RetryPoint::read_try(std::string_view json) const {
  try {
    const Move tried = protocol::read_move(state_.setup, json);
    if (const std::optional<Refusal> refused = refusal(state_, seat_, tried))
      throw RefusalError{"bad_request", refused->phrase};
    if (!bots::can_be_judged(tried))
      throw RefusalError{"bad_request", protocol::coach_phrases.not_judged};
    return tried;
  } catch (const protocol::BadInput& bad_input) {
    throw RefusalError{"bad_request", bad_input.text()};
  }
}

protocol::RetryVerdict RetryPoint::judge(const Move& tried) const {
  // An offer or a resignation does not tell the coach which decision was open.
  const bool was_judged = bots::can_be_judged(played_);
  const bots::Coach coach{state_, seat_, memory_, was_judged ? played_ : tried};
  const bots::Verdict verdict = coach.judge(tried);
  const int cost = in_thousandths(verdict.cost);
  const int played_cost =
      was_judged && coach.is_decision() ? in_thousandths(coach.judge(played_).cost) : 0;

  protocol::RetryVerdict answer{.grade = grade_of_try(cost, played_cost),
                                .cost = cost,
                                .played_cost = played_cost,
                                .best{protocol::write_move(state_.setup, verdict.best)}};
  if (verdict.reason) answer.reason = describe_reason(*verdict.reason);
  return answer;
}

}  // namespace hexhold::server
