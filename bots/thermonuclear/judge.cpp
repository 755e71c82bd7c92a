#include "bots/thermonuclear/judge.hpp"

#include "bots/thermonuclear/harm.hpp"

namespace hexhold::bots {
namespace {

using namespace thermonuclear;

namespace weight {
constexpr double missile = 0.42;
constexpr double near_missile = 0.15;
constexpr double irradiated = 0.1;  // of a hex's pips: a knight or a flood may heal it
}  // namespace weight

// The expected gain, in points, for which each of these is spent.
namespace price {
constexpr double first_strike = 1;
constexpr double answer = 0.6;
constexpr double thermonuclear = 2.5;
constexpr double knight = 0.2;
}  // namespace price

template <class T>
bool lists(const Moves& moves) {
  return std::ranges::any_of(moves, &Move::is<T>);
}

/// What a missile would gain over keeping it, or nothing for any other move.
std::optional<double> launch_margin(const State& state, Seat seat, const Move& move) {
  const Harm harm{state, seat};
  if (const auto* launch = move.get_if<LaunchThermonuclear>())
    return harm.of_strike({seat, launch->hex, MissileKind::thermonuclear}) - price::thermonuclear;

  const auto* launch = move.get_if<LaunchMissile>();
  if (launch == nullptr) return std::nullopt;
  const Warheads& in_air = war(state).in_air;
  const bool provoked = !in_air.empty() && (in_air.front().seat != seat || in_air.back().salvo > 0);
  return harm.of_strike({seat, launch->hex}) - (provoked ? price::answer : price::first_strike);
}

std::optional<Move> best_launch(const State& state, Seat seat, const Moves& moves) {
  std::optional<Move> best;
  double widest = 0;
  for (const Move& move : moves) {
    const double margin = launch_margin(state, seat, move).value_or(0);
    if (margin > widest) best = move;
    widest = std::max(widest, margin);
  }
  return best;
}

/// A knight is kept for a hex of the seat's own that it could clean up.
bool knight_should_attack(const State& state, Seat seat, const Moves& moves) {
  if (!lists<classic::PlayKnight>(moves)) return false;
  const Corners fallout = state.island->corners_of(war(state).irradiated);
  if (state[seat].buildings().meets(fallout) && state[seat].cards[Card::knight] == 1) return false;

  const Harm harm{state, seat};
  return std::ranges::any_of(state.board.land(), [&](Hex hex) {
    return hex != state.board.robber && harm.of_terrorist(hex) > price::knight;
  });
}

std::optional<Move> terrorist_move(const State& state, Seat seat, const Moves& moves) {
  const Harm harm{state, seat};
  const Step& step = state.steps.back();
  if (step.is<MovingTerrorist>())
    return std::ranges::max(moves, {}, [&](const Move& move) {
      return harm.of_terrorist(move.as<MoveTerrorist>().hex);
    });
  if (step.is<ChoosingSabotage>())
    return std::ranges::max(moves, {}, [&](const Move& move) { return harm.of_sabotage(move); });
  if (step.is<AimingStolenMissile>())
    return std::ranges::max(moves, {}, [&](const Move& move) {
      return harm.of_strike({seat, move.as<AimStolenMissile>().hex});
    });
  if (const auto* resisting = step.get_if<ResistingSabotage>()) {
    const bool matters = resisting->attack.target != SabotageTarget::road;
    return matters && lists<ForceReroll>(moves) ? Move{ForceReroll{}} : Move{AcceptSabotage{}};
  }
  return std::nullopt;
}

}  // namespace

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
  if (const auto move = terrorist_move(state, seat, moves)) return move;

  // Rolling comes before launching: the roll may bring a better use for the turn.
  if (lists<classic::Roll>(moves)) return classic::Roll{};
  if (const auto launch = best_launch(state, seat, moves)) return launch;
  if (lists<EndSalvo>(moves) || lists<HoldFire>(moves)) return moves.front();
  if (knight_should_attack(state, seat, moves)) return classic::PlayKnight{};
  return std::nullopt;
}

}  // namespace hexhold::bots
