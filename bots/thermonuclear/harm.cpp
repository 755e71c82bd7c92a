#include "bots/thermonuclear/harm.hpp"

namespace hexhold::bots::thermonuclear_bot {
namespace {

using namespace thermonuclear;

constexpr double blast_odds = 0.5;
/// How likely a seat that is struck, and holds a missile, is to answer with it.
constexpr double answer_odds = 0.7;

double chance_of(SabotageTarget target) { return odds_of(target) / 6.0; }

template <class Change>
void stage(State& state, Change change) {
  Chance none{Draws{}};
  Play play{state, none, nullptr};
  change(play);
}

void irradiate(Play& play, Hexes hexes) {
  war(play).irradiated |= hexes & play.state().board.numbered();
  flood_if_due(play);
}

}  // namespace

Harm::Harm(const State& state, Seat seat, const Appraisal& appraise)
    : state_(state), seat_(seat), appraise_(appraise) {
  for (const Warhead& warhead : war(state).in_air) targeted_ |= struck_by(state, warhead);
  if (targeted_.any()) stage(state_, [&](Play& play) { irradiate(play, targeted_); });
  now_ = appraise_(state_);
}

template <class Change>
double Harm::of(Change change) const {
  State changed = state_;
  stage(changed, change);
  stage(changed, review_arsenals);
  return appraise_(changed) - now_;
}

double Harm::of_hit(Corner corner) {
  const auto [known, is_new] = hits_.try_emplace(corner);
  if (const auto owner = state_.owner(corner); owner && is_new) {
    const auto lose =
        state_[*owner].cities.has(corner) ? classic::reduce_city : classic::remove_building;
    known->second = of([&](Play& play) { lose(play, *owner, corner); });
  }
  return known->second;
}

double Harm::of_strike(const Warhead& warhead) {
  const Hexes struck = struck_by(state_, warhead);
  double gain = of([&](Play& play) {
    if (warhead.kind == MissileKind::nuclear) lose_missiles(play, warhead.seat, 1);
    if (warhead.kind == MissileKind::thermonuclear)
      classic::reveal_card(play, warhead.seat, thermonuclear_card);
    irradiate(play, struck);
  });
  for (const Hex hex : struck) {
    // Half of what stands beside a hex that is targeted already will be gone.
    const double odds = targeted_.has(hex) ? blast_odds * blast_odds : blast_odds;
    for (const Corner corner : state_.buildings() & (*state_.island)[hex].corners)
      gain += odds * of_hit(corner);
  }
  return gain;
}

// Each answer is taken to land on the building that the seat would miss most.
double Harm::of_answers(Hex hex) {
  double worst = 0;
  for (const Corner corner : state_[seat_].buildings()) worst = std::min(worst, of_hit(corner));

  double gain = 0;
  for (const Seat victim : state_.built_on((*state_.island)[hex].corners) - seat_)
    if (ready_missiles(state_, victim) > 0) gain += answer_odds * blast_odds * worst;
  return gain;
}

double Harm::of_terrorist(Hex hex) {
  Moves attacks;
  list_sabotage(state_, seat_, hex, attacks);
  double best = 0;
  for (const Move& attack : attacks)
    if (!attack.is<SabotageRoad>()) best = std::max(best, of_sabotage(attack, hex));
  return best + of([&](Play& play) { play.state().board.robber = hex; });
}

double Harm::of_stolen_missile(Seat victim, Hex from) {
  return of([&](Play& play) { lose_missiles(play, victim, 1); }) +
         of_strike({seat_, from, MissileKind::stolen});
}

double Harm::of_sabotage(const Move& attack, Hex from) {
  if (const auto* road = attack.get_if<SabotageRoad>())
    return chance_of(SabotageTarget::road) * of([&](Play& play) {
             const Seat owner = state_.owner(road->edge).value();
             classic::remove_road(play, owner, road->edge);
             classic::measure_roads(play, {owner}, classic::RoadChange::Cause::lost);
           });
  if (const auto* building = attack.get_if<SabotageBuilding>())
    return chance_of(SabotageTarget::settlement) * of_hit(building->corner);
  if (const auto* theft = attack.get_if<StealMissile>())
    return chance_of(SabotageTarget::missile) * of_stolen_missile(theft->victim, from);
  return 0;
}

double Harm::of_spent_knight() const {
  return of([&](Play& play) { classic::reveal_card(play, seat_, Card::knight); });
}

}  // namespace hexhold::bots::thermonuclear_bot
