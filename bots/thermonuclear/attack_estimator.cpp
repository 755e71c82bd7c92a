#include "bots/thermonuclear/attack_estimator.hpp"

namespace hexhold::bots::thermonuclear_bot {
namespace {

using namespace thermonuclear;

constexpr double hit_probability = highest_hit / 6.0;
/// How likely a seat that is struck, and holds a missile, is to launch it in return.
constexpr double retaliation_probability = 0.7;

double success_probability(SabotageTarget target) { return odds_of(target) / 6.0; }

/// Changes a position with the rules' own functions, which need a Play but draw no luck here.
template <class Change>
void change_position(State& state, Change change) {
  Chance none{Draws{}};
  Play play{state, none, nullptr};
  change(play);
}

void irradiate(Play& play, Hexes hexes) {
  war(play).irradiated |= hexes & irradiable(play.state());
  flood_if_due(play);
}

void lose_missile(Play& play, Seat seat) {
  play.transfer(seat, the_bank, one_missile, TransferCause::payment);
}

}  // namespace

AttackEstimator::AttackEstimator(const State& state, Seat seat, const ValueFunction& value_of)
    : state_(state), seat_(seat), value_of_(value_of) {
  for (const Warhead& warhead : war(state).in_air) targeted_ |= struck_by(state, warhead);
  if (targeted_.any()) change_position(state_, [&](Play& play) { irradiate(play, targeted_); });
  present_value_ = value_of_(state_);
}

template <class Change>
double AttackEstimator::gain_from(Change change) const {
  State changed = state_;
  change_position(changed, change);
  change_position(changed, review_arsenals);
  return value_of_(changed) - present_value_;
}

double AttackEstimator::hit_gain(Corner corner) {
  const auto [cached, is_new] = cached_hit_gains_.try_emplace(corner);
  if (const auto owner = state_.owner(corner); owner && is_new) {
    const auto lose =
        state_[*owner].cities.has(corner) ? classic::reduce_city : classic::remove_building;
    cached->second = gain_from([&](Play& play) { lose(play, *owner, corner); });
  }
  return cached->second;
}

double AttackEstimator::strike_gain(const Warhead& warhead) {
  const Hexes struck = struck_by(state_, warhead);
  double gain = gain_from([&](Play& play) {
    if (warhead.kind == MissileKind::nuclear) lose_missile(play, warhead.seat);
    if (warhead.kind == MissileKind::thermonuclear)
      classic::reveal_card(play, warhead.seat, thermonuclear_card);
    irradiate(play, struck);
  });
  for (const Hex hex : struck) {
    // A building beside a hex that is targeted already must first survive that missile.
    const double probability =
        targeted_.has(hex) ? (1 - hit_probability) * hit_probability : hit_probability;
    for (const Corner corner : state_.buildings() & (*state_.island)[hex].corners)
      gain += probability * hit_gain(corner);
  }
  return gain;
}

// Each retaliating missile is assumed to land on the building that the seat would miss most.
double AttackEstimator::retaliation_gain(Hex hex) {
  double worst = 0;
  for (const Corner corner : state_[seat_].buildings()) worst = std::min(worst, hit_gain(corner));

  double gain = 0;
  for (const Seat victim : state_.built_on((*state_.island)[hex].corners) - seat_)
    if (ready_missiles(state_, victim) > 0)
      gain += retaliation_probability * hit_probability * worst;
  return gain;
}

double AttackEstimator::terrorist_gain(Hex hex) {
  Moves attacks;
  list_sabotage(state_, seat_, hex, attacks);
  double best = 0;
  for (const Move& attack : attacks)
    if (!attack.is<SabotageRoad>()) best = std::max(best, sabotage_gain(attack, hex));
  return best + gain_from([&](Play& play) { play.state().board.robber = hex; });
}

double AttackEstimator::stolen_missile_gain(Seat victim, Hex from) {
  return gain_from([&](Play& play) { lose_missile(play, victim); }) +
         strike_gain({seat_, from, MissileKind::stolen});
}

double AttackEstimator::sabotage_gain(const Move& attack, Hex from) {
  if (const auto* road = attack.get_if<SabotageRoad>())
    return success_probability(SabotageTarget::road) * gain_from([&](Play& play) {
             const Seat owner = state_.owner(road->edge).value();
             classic::remove_road(play, owner, road->edge);
             classic::measure_roads(play, {owner}, classic::RoadChange::Cause::lost);
           });
  if (const auto* building = attack.get_if<SabotageBuilding>())
    return success_probability(SabotageTarget::settlement) * hit_gain(building->corner);
  if (const auto* theft = attack.get_if<StealMissile>())
    return success_probability(SabotageTarget::missile) * stolen_missile_gain(theft->victim, from);
  return 0;
}

double AttackEstimator::spent_knight_gain() const {
  return gain_from([&](Play& play) { classic::reveal_card(play, seat_, Card::knight); });
}

}  // namespace hexhold::bots::thermonuclear_bot
