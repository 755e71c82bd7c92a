#include "bots/thermonuclear/tactics.hpp"

#include "bots/thermonuclear/aftermath.hpp"
#include "bots/thermonuclear/attack_estimator.hpp"
#include "bots/thermonuclear/evaluator.hpp"
#include "rules/core/engine.hpp"

namespace hexhold::bots::thermonuclear_bot {
namespace {

using namespace thermonuclear;

/// A weapon is used only for a clear gain, since a better use may turn up.
constexpr double min_gain_to_attack = 0.05;

template <class Gain>
Move best_by(const Moves& moves, Gain gain) {
  std::vector<double> gains(moves.size());
  std::ranges::transform(moves, gains.begin(), gain);
  return moves[index(std::ranges::max_element(gains) - gains.begin())];
}

std::optional<Move> best_launch(const State& state, Seat seat, const Moves& legal,
                                AttackEstimator& estimator) {
  const auto gain = [&](const Move& move) {
    if (const auto* launch = move.get_if<LaunchThermonuclear>())
      return estimator.strike_gain({seat, launch->hex, MissileKind::thermonuclear});
    const auto* launch = move.get_if<LaunchMissile>();
    if (launch == nullptr) return 0.0;
    const bool is_first_strike = war(state).in_air.empty();
    return estimator.strike_gain({seat, launch->hex}) +
           (is_first_strike ? estimator.retaliation_gain(launch->hex) : 0);
  };
  const Move best = best_by(legal, gain);
  return gain(best) > min_gain_to_attack ? std::optional{best} : std::nullopt;
}

/// A seat keeps its last knight if it has an irradiated hex to clean up with it.
bool should_attack_with_knight(const State& state, Seat seat, AttackEstimator& estimator) {
  const Corners fallout = state.island->corners_of(war(state).irradiated);
  if (state[seat].buildings().meets(fallout) && state[seat].cards[Card::knight] == 1) return false;

  const double needed = min_gain_to_attack - estimator.spent_knight_gain();
  return std::ranges::any_of(state.board.land(), [&](Hex hex) {
    return hex != state.board.robber && estimator.terrorist_gain(hex) > needed;
  });
}

/// Spends a knight on a second roll if the loss that it may avert is worth more than the knight.
Move answer_sabotage(const Sabotage& attack, const Moves& legal, AttackEstimator& estimator) {
  if (attack.target == SabotageTarget::road || !includes<ForceReroll>(legal))
    return AcceptSabotage{};
  const double saved = attack.corner ? -estimator.hit_gain(*attack.corner) / 2 : missile_value;
  return saved + estimator.spent_knight_gain() > 0 ? Move{ForceReroll{}} : Move{AcceptSabotage{}};
}

/// The seat's choice at any step of a terrorist attack, whether it attacks or defends.
std::optional<Move> terrorist_move(const State& state, Seat seat, const Moves& legal,
                                   AttackEstimator& estimator) {
  const Step& step = state.steps.back();
  if (step.is<MovingTerrorist>())
    return best_by(legal, [&](const Move& move) {
      return estimator.terrorist_gain(move.as<MoveTerrorist>().hex);
    });
  if (step.is<ChoosingSabotage>())
    return best_by(legal, [&](const Move& move) {
      return estimator.sabotage_gain(move, *state.board.robber);
    });
  if (step.is<AimingStolenMissile>())
    return best_by(legal, [&](const Move& move) {
      return estimator.strike_gain({seat, move.as<AimStolenMissile>().hex, MissileKind::stolen});
    });
  if (const auto* resisting = step.get_if<ResistingSabotage>())
    return answer_sabotage(resisting->attack, legal, estimator);
  return std::nullopt;
}

}  // namespace

std::optional<Move> ThermonuclearTactics::obvious_move(const State& state, Seat seat,
                                                       const Moves& legal) const {
  if (!in_armageddon(state)) return Tactics::obvious_move(state, seat, legal);
  if (includes<DeclareVictory>(legal)) return DeclareVictory{};
  // A bot rolls before it launches, because the roll may bring a better use for the turn.
  if (includes<classic::Roll>(legal)) return classic::Roll{};

  if (const auto move = bystander_move(state, seat, legal)) return move;
  return rebuilding_move(state, seat, legal);
}

bool ThermonuclearTactics::is_delayed(const State& state, const Move& move) const {
  return in_armageddon(state) &&
         classic::is_one_of<LaunchMissile, LaunchThermonuclear, classic::PlayKnight>(*move.type());
}

std::optional<Move> ThermonuclearTactics::delayed_move(const State& state, Seat seat,
                                                       const Moves& legal,
                                                       const ValueFunction& value_of) const {
  const bool is_armed =
      std::ranges::any_of(legal, [&](const Move& move) { return is_delayed(state, move); });
  if (!in_armageddon(state) || (state.steps.back().is<classic::Act>() && !is_armed))
    return std::nullopt;

  AttackEstimator estimator{state, seat, value_of};
  if (const auto move = terrorist_move(state, seat, legal, estimator)) return move;
  if (const auto launch = best_launch(state, seat, legal, estimator)) return launch;
  if (includes<EndSalvo>(legal) || includes<HoldFire>(legal)) return legal.front();
  if (includes<classic::PlayKnight>(legal) && should_attack_with_knight(state, seat, estimator))
    return classic::PlayKnight{};
  return std::nullopt;
}

}  // namespace hexhold::bots::thermonuclear_bot
