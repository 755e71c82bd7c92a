#include "rules/cities_knights/actions.hpp"

namespace hexhold::cities_knights {
namespace {

void measure_trails_through(Play& play, Seat seat, Corner corner) {
  for (const Seat other : classic::passing_through(play.state(), seat, corner))
    play[other].road_length = static_cast<Count>(classic::trail_length(play.state(), other));
}

}  // namespace

Corners knights_of(const State& state, Seat seat) {
  Corners corners;
  for (const Knight& knight : expansion(state)[seat].knights) corners.add(knight.corner);
  return corners;
}

Corners all_knights(const State& state) {
  Corners corners;
  for (const Holdings& holdings : expansion(state).holdings)
    for (const Knight& knight : holdings.knights) corners.add(knight.corner);
  return corners;
}

std::optional<Seat> knight_owner(const State& state, Corner corner) {
  for (const Seat seat : state.seats())
    if (knights_of(state, seat).has(corner)) return seat;
  return std::nullopt;
}

const Knight& knight_at(const Holdings& holdings, Corner corner) {
  return *std::ranges::find(holdings.knights, corner, &Knight::corner);
}

Knight& knight_at(Holdings& holdings, Corner corner) {
  return *std::ranges::find(holdings.knights, corner, &Knight::corner);
}

int knights_left(const Holdings& holdings, int strength) {
  return knights_a_strength -
         static_cast<int>(std::ranges::count(holdings.knights, strength, &Knight::strength));
}

Corners Hooks::knight_sites(const State& state, Seat seat) const {
  return state.island->ends_of(classic::rules(state).routes(state, seat).all()) -
         state.buildings() - all_knights(state);
}

std::optional<Hindrance> promotion_hindrance(const Holdings& holdings, const Knight& knight) {
  if (knight.strength == mighty) return Hindrance::strongest;
  if (knight.strength == strong && !has_ability(holdings, Track::politics))
    return Hindrance::needs_fortress;
  if (knight.just_promoted) return Hindrance::already_promoted;
  if (knights_left(holdings, knight.strength + 1) == 0) return Hindrance::no_piece;
  return std::nullopt;
}

void list_knight_builds(const State& state, Seat seat, Moves& moves) {
  const Goods& hand = state[seat].hand;
  const Holdings& holdings = expansion(state)[seat];
  if (hand.covers(knight_price) && knights_left(holdings, basic) > 0)
    classic::list_each<BuildKnight>(hooks(state).knight_sites(state, seat), moves);
  for (const Knight& knight : holdings.knights) {
    if (!knight.active && hand.covers(activation_price))
      moves.emplace_back(ActivateKnight{knight.corner});
    if (hand.covers(promotion_price) && !promotion_hindrance(holdings, knight))
      moves.emplace_back(PromoteKnight{knight.corner});
  }
}

void put_knight(Play& play, Seat seat, const Knight& knight) {
  expansion(play)[seat].knights.push_back(knight);
  measure_trails_through(play, seat, knight.corner);
}

Knight lift_knight(Play& play, Seat seat, Corner corner) {
  Holdings& holdings = expansion(play)[seat];
  const Knight lifted = knight_at(holdings, corner);
  holdings.knights.erase_if([&](const Knight& knight) { return knight.corner == corner; });
  measure_trails_through(play, seat, corner);
  return lifted;
}

void activate_knight(Play& play, Seat seat, Corner corner) {
  Knight& knight = knight_at(expansion(play)[seat], corner);
  knight.active = knight.just_activated = true;
  play.emit(everyone, KnightActivated{seat, corner});
}

void promote_knight(Play& play, Seat seat, Corner corner) {
  Knight& knight = knight_at(expansion(play)[seat], corner);
  ++knight.strength;
  knight.just_promoted = true;
  play.emit(everyone, KnightPromoted{seat, corner, knight.strength});
}

void JudgeLongestRoad::run(Play& play) const {
  State& state = play.state();
  const classic::RoadChange change{classic::RoadChange::Cause::cut, state.seats()};
  classic::move_award(play, "longest_road", state.longest_road,
                      classic::rules(state).road_holder(state, change));
}

std::optional<Refusal> BuildKnight::refusal_if_unlisted(const State& state, Seat seat) {
  if (knights_left(expansion(state)[seat], basic) == 0)
    return Refusal{"no_pieces", phrases.no_basic_knight};
  if (!state[seat].hand.covers(knight_price)) return classic::cannot_pay;
  return Refusal{"no_site", phrases.no_knight_site};
}

void BuildKnight::perform(Play& play, Seat seat) const {
  classic::pay(play, seat, knight_price);
  put_knight(play, seat, {corner});
  play.emit(everyone, KnightBuilt{seat, corner, basic});
  JudgeLongestRoad{}.run(play);
}

std::optional<Refusal> ActivateKnight::refusal_if_unlisted(const State& state, Seat seat) {
  if (std::ranges::all_of(expansion(state)[seat].knights, &Knight::active))
    return Refusal{"no_knight", phrases.no_inactive_knight};
  return classic::cannot_pay;
}

void ActivateKnight::perform(Play& play, Seat seat) const {
  classic::pay(play, seat, activation_price);
  activate_knight(play, seat, corner);
}

std::optional<Refusal> PromoteKnight::refusal_if_unlisted(const State& state, Seat seat) {
  const Holdings& holdings = expansion(state)[seat];
  for (const Knight& knight : holdings.knights)
    if (!promotion_hindrance(holdings, knight)) return classic::cannot_pay;
  return Refusal{"no_knight", phrases.no_promotion};
}

void PromoteKnight::perform(Play& play, Seat seat) const {
  classic::pay(play, seat, promotion_price);
  promote_knight(play, seat, corner);
}

}  // namespace hexhold::cities_knights
