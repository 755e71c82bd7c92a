#include "bots/thermonuclear/judge.hpp"

#include "bots/thermonuclear/harm.hpp"
#include "rules/core/engine.hpp"

namespace hexhold::bots::thermonuclear_bot {
namespace {

using namespace thermonuclear;

namespace weight {
constexpr double missile = 0.6;
constexpr double near_missile = 0.15;
constexpr double irradiated = 0.1;  // of a hex's pips: a knight or a flood may heal it
constexpr double declarer = 1.5;    // each point of the lead with which a rival would win
}  // namespace weight

/// A weapon is used only for a clear gain, since a better use may turn up.
constexpr double least_gain = 0.05;
/// By this round nobody is likely to win, and any ending is better than none.
constexpr int stalled_round = 45;

template <class T>
bool lists(const Moves& moves) {
  return std::ranges::any_of(moves, &Move::is<T>);
}

int lead_of(const State& state, Seat seat) {
  int second = 0;
  for (const Seat rival : state.playing - seat)
    second = std::max(second, state.game().score(state, rival).shown());
  return state.game().score(state, seat).shown() - second;
}

template <class Gain>
Move best_by(const Moves& moves, Gain gain) {
  std::vector<double> gains(moves.size());
  std::ranges::transform(moves, gains.begin(), gain);
  return moves[index(std::ranges::max_element(gains) - gains.begin())];
}

std::optional<Move> best_launch(const State& state, Seat seat, const Moves& moves, Harm& harm) {
  const auto gain = [&](const Move& move) {
    if (const auto* launch = move.get_if<LaunchThermonuclear>())
      return harm.of_strike({seat, launch->hex, MissileKind::thermonuclear});
    const auto* launch = move.get_if<LaunchMissile>();
    if (launch == nullptr) return 0.0;
    const bool first_strike = war(state).in_air.empty();
    return harm.of_strike({seat, launch->hex}) + (first_strike ? harm.of_answers(launch->hex) : 0);
  };
  const Move best = best_by(moves, gain);
  return gain(best) > least_gain ? std::optional{best} : std::nullopt;
}

/// A knight is kept for a hex of the seat's own that it could clean up.
bool knight_should_attack(const State& state, Seat seat, Harm& harm) {
  const Corners fallout = state.island->corners_of(war(state).irradiated);
  if (state[seat].buildings().meets(fallout) && state[seat].cards[Card::knight] == 1) return false;

  const double needed = least_gain - harm.of_spent_knight();
  return std::ranges::any_of(state.board.land(), [&](Hex hex) {
    return hex != state.board.robber && harm.of_terrorist(hex) > needed;
  });
}

Move resist(const Sabotage& attack, const Moves& moves, Harm& harm) {
  if (attack.target == SabotageTarget::road || !lists<ForceReroll>(moves)) return AcceptSabotage{};
  const double saved = attack.corner ? -harm.of_hit(*attack.corner) / 2 : weight::missile;
  return saved + harm.of_spent_knight() > 0 ? Move{ForceReroll{}} : Move{AcceptSabotage{}};
}

std::optional<Move> terrorist_move(const State& state, Seat seat, const Moves& moves, Harm& harm) {
  const Step& step = state.steps.back();
  if (step.is<MovingTerrorist>())
    return best_by(
        moves, [&](const Move& move) { return harm.of_terrorist(move.as<MoveTerrorist>().hex); });
  if (step.is<ChoosingSabotage>())
    return best_by(moves,
                   [&](const Move& move) { return harm.of_sabotage(move, *state.board.robber); });
  if (step.is<AimingStolenMissile>())
    return best_by(moves, [&](const Move& move) {
      return harm.of_strike({seat, move.as<AimStolenMissile>().hex, MissileKind::stolen});
    });
  if (const auto* resisting = step.get_if<ResistingSabotage>())
    return resist(resisting->attack, moves, harm);
  return std::nullopt;
}

}  // namespace

double ThermonuclearJudge::value(const State& state, Seat seat) const {
  double sum = Judge::value(state, seat);
  for (const Seat rival : (war(state).declared & state.playing) - seat)
    sum -= weight::declarer * std::max(0, lead_of(state, rival) - lead_to_win(state) + 1);
  return sum;
}

double ThermonuclearJudge::standing(const State& state, Seat seat) const {
  return Judge::standing(state, seat) + (weight::missile * state[seat].hand[missile]);
}

double ThermonuclearJudge::holdings(const State& state, Seat seat) const {
  const Player& player = state[seat];
  const bool has_room = in_armageddon(state) && player.hand[missile] < missile_cap(player);
  const double near = std::min(1.0, 1.0 * player.hand[uranium] / missile_price[uranium]);
  return Judge::holdings(state, seat) + (has_room ? weight::near_missile * near * near : 0);
}

double ThermonuclearJudge::yield(const State& state, Hex hex) const {
  if (in_classic_game(state)) return Judge::yield(state, hex);
  return state.board[hex].pips() * (war(state).irradiated.has(hex) ? weight::irradiated : 1);
}

std::optional<Move> ThermonuclearJudge::obvious(const State& state, Seat seat,
                                                const Moves& moves) const {
  if (!in_armageddon(state)) return Judge::obvious(state, seat, moves);
  if (lists<DeclareVictory>(moves)) return DeclareVictory{};
  // Rolling comes before launching: the roll may bring a better use for the turn.
  if (lists<classic::Roll>(moves)) return classic::Roll{};

  // With no building a seat can never win, and levelling the others would only make all lose.
  const bool spent = state[seat].buildings().empty() && state.turn.round < stalled_round;
  return spent ? default_move(state, seat) : std::nullopt;
}

bool ThermonuclearJudge::is_gamble(const State& state, const Move& move) const {
  return in_armageddon(state) &&
         classic::is_one_of<LaunchMissile, LaunchThermonuclear, classic::PlayKnight>(*move.type());
}

std::optional<Move> ThermonuclearJudge::gamble(const State& state, Seat seat, const Moves& moves,
                                               const Appraisal& appraise) const {
  const bool armed =
      std::ranges::any_of(moves, [&](const Move& move) { return is_gamble(state, move); });
  if (!in_armageddon(state) || (state.steps.back().is<classic::Act>() && !armed))
    return std::nullopt;

  Harm harm{state, seat, appraise};
  if (const auto move = terrorist_move(state, seat, moves, harm)) return move;
  if (const auto launch = best_launch(state, seat, moves, harm)) return launch;
  if (lists<EndSalvo>(moves) || lists<HoldFire>(moves)) return moves.front();
  if (lists<classic::PlayKnight>(moves) && knight_should_attack(state, seat, harm))
    return classic::PlayKnight{};
  return std::nullopt;
}

bool ThermonuclearJudge::about_to_win(const State& state, Seat seat) const {
  if (in_classic_game(state)) return Judge::about_to_win(state, seat);
  return lead_of(state, seat) + 1 >= lead_to_win(state);
}

void ThermonuclearJudge::add_traits(const State& state, Portraits& portraits) const {
  const double land = 1.0 * state.board.land().size() / state.island->hexes().size();
  const double fallout =
      1.0 * war(state).irradiated.size() / std::max(1, state.board.numbered().size());
  int all_missiles = 0;
  for (const Seat seat : state.playing) all_missiles += state[seat].hand[missile];

  for (const Seat seat : state.playing) {
    const Player& player = state[seat];
    const int to_spare = lead_of(state, seat) - lead_to_win(state);
    Portrait& portrait = portraits[index(seat)];
    portrait.add(std::clamp(to_spare + 6, 0, 10) / 6.0);
    portrait.add(std::clamp(to_spare + 1, 0, 4) / 2.0);
    portrait.add_flag(to_spare >= 0 && war(state).declared.has(seat));
    portrait.add(player.hand[missile] / 3.0);
    portrait.add((all_missiles - player.hand[missile]) / 6.0);
    portrait.add(land);
    portrait.add(2 * fallout);
    portrait.add_flag(player.buildings().empty());
    portrait.add((state.buildings() - player.buildings()).size() / 15.0);
    portrait.add_flag(state.board.robber &&
                      player.buildings().meets((*state.island)[*state.board.robber].corners));
  }
}

}  // namespace hexhold::bots::thermonuclear_bot
