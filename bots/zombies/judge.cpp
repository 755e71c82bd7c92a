#include "bots/zombies/judge.hpp"

#include "rules/zombies/attack.hpp"
#include "rules/zombies/hordes.hpp"

namespace hexhold::bots::zombies_bot {
namespace {

using namespace zombies;

namespace weight {
constexpr double threat = 0.25;     // a point of damage at every attack
constexpr double owed = 0.045;      // a point of damage that a card can pay
constexpr double uncovered = 0.25;  // one that only a piece can
}  // namespace weight

/// How much of a point of damage a horde of each size stands for: small ones grow.
using Menace = std::array<double, full_horde + 1>;
constexpr Menace to_settlement{0, 0.35, 1, 1.1}, to_city{0, 0.1, 0.4, 1};

int owed_by(const State& state, Seat seat) {
  for (const Step& step : state.steps)
    if (const auto* paying = step.get_if<PayDamage>(); paying != nullptr && paying->seat == seat)
      return paying->owed;
  return 0;
}

}  // namespace

// A debt beyond the hand weighs more, so a piece that must go anyway goes before the cards do.
double ZombiesJudge::holdings(const State& state, Seat seat) const {
  const int owed = owed_by(state, seat);
  const int covered = std::min(owed, state[seat].hand.cards());
  return Judge::holdings(state, seat) - (weight::owed * covered) -
         (weight::uncovered * (owed - covered));
}

double ZombiesJudge::bonus(const State& state, Seat seat, Corner corner) const {
  const Menace& menace = state[seat].cities.has(corner) ? to_city : to_settlement;
  double sum = 0;
  for (const Hex hex : (*state.island)[corner].hexes) sum += menace[index(hordes(state)[hex])];
  return -weight::threat * sum;
}

// A knight rides out before a roll that could be an attack.
std::optional<Move> ZombiesJudge::obvious(const State& state, Seat seat, const Moves& moves) const {
  const bool in_danger = moves.front().is<classic::Roll>() &&
                         state.turn.round >= first_attack_round && damage(state, seat) > 0;
  if (in_danger && std::ranges::count(moves, Move{classic::PlayKnight{}}) > 0)
    return classic::PlayKnight{};
  return Judge::obvious(state, seat, moves);
}

bool ZombiesJudge::completes_move(const Step& step) const {
  return step.is<ZombieHunt>() || Judge::completes_move(step);
}

Transfers ZombiesJudge::transfers(const Event& event) const {
  if (const auto* paid = event.get_if<DamageCardPaid>())
    return {{paid->seat, Goods::of(paid->resource, -1)}};
  return Judge::transfers(event);
}

void ZombiesJudge::add_traits(const State& state, Portraits& portraits) const {
  const int clear = clear_hexes(state).size();
  for (const Seat seat : state.playing) {
    const int threat = damage(state, seat);
    const int cards = state[seat].hand.cards();
    Portrait& portrait = portraits[index(seat)];
    portrait.add(threat / 4.0);
    portrait.add(std::max(0, threat - cards) / 3.0);
    portrait.add_flag(threat > cards);
    portrait.add(owed_by(state, seat) / 4.0);
    portrait.add(clear / 18.0);
    portrait.add(std::max(0, 4 - clear) / 3.0);
    portrait.add_flag(state[seat].buildings().size() == 1);
  }
}

}  // namespace hexhold::bots::zombies_bot
