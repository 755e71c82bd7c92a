#include "bots/thermonuclear/harm.hpp"

namespace hexhold::bots {
namespace {

using namespace thermonuclear;

namespace weight {
constexpr double own = -1.2;
constexpr double declarer = 2;
constexpr double leader = 0.5;  // the strongest rival
constexpr double rival = 0.2;
constexpr double pip = 0.07;
constexpr double road = 0.15;
constexpr double stolen_missile = 1.6;  // the victim's loss, and the strike that follows
constexpr double blocked_corner = 0.05;
}  // namespace weight

constexpr double blast_odds = 0.5;
/// By this round nobody is likely to win, and any ending is better than none.
constexpr int stalled_round = 45;

double chance_of(SabotageTarget target) { return odds_of(target) / 6.0; }

int size_of(const State& state, Seat owner, Corner corner) {
  return state[owner].cities.has(corner) ? 2 : 1;
}

}  // namespace

double Harm::grudge(Seat owner) const {
  const State& state = *state_;
  if (owner == seat_) return weight::own;
  if (!state.playing.has(owner)) return 0;
  if (war(state).declared.has(owner)) return weight::declarer;
  // With no building a seat can never win, and levelling the others would only make all lose.
  if (state[seat_].buildings().empty() && state.turn.round < stalled_round) return 0;

  const auto points = [&](Seat seat) { return state.game().score(state, seat).shown(); };
  const bool strongest = std::ranges::none_of(
      state.playing - seat_, [&](Seat rival) { return points(rival) > points(owner); });
  return strongest ? weight::leader : weight::rival;
}

double Harm::of_hit(Corner corner) const {
  const State& state = *state_;
  const Hexes healthy = (*state.island)[corner].hexes - war(state).irradiated;
  return grudge(state.owner(corner).value()) * (1 + (weight::pip * state.board.pips(healthy)));
}

double Harm::of_flood(Hexes coast) const {
  const State& state = *state_;
  double gain = 0;
  for (const Corner corner :
       state.buildings() - state.island->corners_of(state.board.land() - coast))
    gain += of_hit(corner) * size_of(state, state.owner(corner).value(), corner);
  return gain;
}

double Harm::of_strike(const Warhead& warhead) const {
  const State& state = *state_;
  const Climate climate = climate_of(state);
  Hexes doomed;
  for (const Warhead& earlier : war(state).in_air)
    for (const Hex hex : blast_of(state, earlier)) doomed.add(hex);

  const Hexes fallout = (climate.irradiated | doomed) & state.board.numbered();
  Hexes added;
  double gain = 0;
  for (const Hex hex : blast_of(state, warhead)) {
    const int pips = fallout.has(hex) ? 0 : state.board[hex].pips();
    if (pips > 0) added.add(hex);
    // Half of what stands beside a hex that is targeted already will be gone.
    const double odds = doomed.has(hex) ? blast_odds * blast_odds : blast_odds;
    for (const Corner corner : state.buildings() & (*state.island)[hex].corners) {
      const Seat owner = state.owner(corner).value();
      gain += odds * of_hit(corner);
      gain += grudge(owner) * weight::pip * pips * size_of(state, owner, corner);
    }
  }
  const bool floods =
      fallout.size() < climate.flood_at && (fallout | added).size() >= climate.flood_at;
  return floods ? gain + of_flood(climate.coast) : gain;
}

double Harm::of_terrorist(Hex hex) const {
  const State& state = *state_;
  Moves attacks;
  list_sabotage(state, seat_, hex, attacks);
  double gain = 0;
  for (const Move& attack : attacks) gain = std::max(gain, of_sabotage(attack));
  for (const Corner corner : state.buildings() & (*state.island)[hex].corners)
    gain += weight::blocked_corner * grudge(state.owner(corner).value());
  return gain;
}

double Harm::of_sabotage(const Move& move) const {
  if (const auto* attack = move.get_if<SabotageRoad>())
    return chance_of(SabotageTarget::road) * weight::road *
           grudge(state_->owner(attack->edge).value());
  if (const auto* attack = move.get_if<SabotageBuilding>())
    return chance_of(SabotageTarget::settlement) * of_hit(attack->corner);
  if (const auto* attack = move.get_if<StealMissile>())
    return chance_of(SabotageTarget::missile) * weight::stolen_missile * grudge(attack->victim);
  return 0;
}

}  // namespace hexhold::bots
