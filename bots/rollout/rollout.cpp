#include "bots/rollout/rollout.hpp"

#include "bots/rollout/luck.hpp"
#include "bots/search/valuation.hpp"

namespace hexhold::bots {

Rollouts::Rollouts(const Strategy& strategy, const Skill& skill, const State& start, Seat seat)
    : seat_(seat),
      max_work_(skill.rollouts_in(start).work),
      last_turn_(start.turn.number + (start.playing.size() * skill.rollouts_in(start).rounds)),
      value_of_(value_function(strategy, skill, seat)),
      policy_(strategy, skill) {}

std::optional<Move> Rollouts::planned_move(const State& state, const Plan& plan,
                                           std::size_t made) const {
  if (made >= plan.moves.size() && !plan.is_complete) return std::nullopt;
  const Move move = made < plan.moves.size() ? plan.moves[made] : classic::EndTurn{};
  return refusal(state, seat_, move) ? std::nullopt : std::optional{move};
}

std::optional<double> Rollouts::play(State guess, const Plan& plan, std::uint64_t seed) {
  RolloutLuck luck{seed};
  guess.offers.clear();
  std::size_t made = 0;
  bool follows_plan = true;
  own_work_ += guess.playing.size();
  while (!guess.outcome) {
    if (++own_work_ + policy_.work_done() > max_work_) return std::nullopt;
    const Seats awaited = waiting(guess);
    const Seat seat = follows_plan && awaited.has(seat_) ? seat_ : awaited.front();

    std::optional<Move> planned;
    if (follows_plan && seat == seat_) {
      planned = planned_move(guess, plan, made++);
      follows_plan = planned && !is_pass(*planned);
    }
    const Move move =
        planned ? *planned : policy_.choose(guess, seat, mixed(seed + 1, index(guess.turn.number)));
    // The networks were trained on the ends of turns.
    if (move.is<classic::EndTurn>() && guess.turn.number >= last_turn_) break;
    luck.play(guess, seat, move);
  }
  return value_of_(guess);
}

}  // namespace hexhold::bots
