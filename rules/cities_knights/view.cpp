#include <numeric>

#include "rules/cities_knights/actions.hpp"

namespace hexhold::cities_knights {
namespace {

Count count(int number) { return static_cast<Count>(number); }

BarbariansView barbarians_view(const State& state) {
  const BarbariansAttacked battle = attack_now(state);
  return {.step = expansion(state).barbarians,
          .steps = barbarian_steps,
          .strength = count(battle.strength),
          .defence = count(std::accumulate(battle.defences.begin(), battle.defences.end(), 0)),
          .have_landed = expansion(state).have_landed,
          .catan_wins = battle.catan_wins,
          .singled_out = battle.singled_out};
}

TrackView track_view(const State& state, Seat seat, Track track) {
  const Holdings& holdings = expansion(state)[seat];
  const int level = holdings.level(track);
  TrackView seen{.track = track,
                 .level = count(level),
                 .draws_up_to = count(draws_up_to(level)),
                 .has_ability = has_ability(holdings, track),
                 .cards = count(on_track(state[seat].cards, track).total()),
                 .cannot_improve = improvement_hindrance(state, seat, track)};
  if (level < top_level) seen.price = count(improvement_price(state, seat, track).cards());
  return seen;
}

HoldingsView holdings_view(const State& state, Seat seat) {
  const Holdings& holdings = expansion(state)[seat];
  HoldingsView seen{.walls = holdings.walls,
                    .wall_supply = static_cast<Count>(walls_a_seat - holdings.walls.size()),
                    .fallen = holdings.fallen,
                    .defence = count(defence_of(state, seat)),
                    .defender_points = holdings.defender_points};
  for (const Track track : tracks) seen.tracks.push_back(track_view(state, seat, track));
  for (const Knight& knight : holdings.knights)
    seen.knights.push_back({knight.corner, knight.strength, knight.active, knight.ready(),
                            promotion_hindrance(holdings, knight),
                            move_hindrance(state, seat, knight), chase_hindrance(state, knight)});
  for (const int strength : {basic, strong, mighty})
    seen.knight_supply.push_back(count(knights_left(holdings, strength)));
  return seen;
}

void add_to_player(const State& state, Seat seat, PlayerView& player) {
  player.prices.push_back({"knight", {knight_price}});
  player.prices.push_back({"activation", {activation_price}});
  player.prices.push_back({"promotion", {promotion_price}});
  player.prices.push_back({"wall", {wall_price}});

  const OwnPoints points = own_points(state, seat);
  player.add_named_points({"metropolises", points.metropolises});
  player.add_named_points({"defender", points.defender});
  player.add_named_points({"point_cards", points.cards});
  player.add_named_points({"merchant", points.merchant});
}

}  // namespace

void add_to_view(const State& state, View& view) {
  const ExpansionState& all = expansion(state);
  ExpansionView seen{.barbarians = barbarians_view(state),
                     .event_die = all.event_die,
                     .merchant = all.merchant,
                     .fleets = all.fleets};
  for (const Track track : tracks)
    seen.decks.push_back({track, commodity_of(track), count(on_track(state.deck, track).total()),
                          all.metropolises[index(track)]});
  for (const Seat seat : state.seats()) {
    if (all[seat].harbor_offers > 0 && state.playing.has(seat)) seen.harbor_offers.add(seat);
    seen.holdings.push_back(holdings_view(state, seat));
    add_to_player(state, seat, view.players[index(seat)]);
  }
  add_part(view.parts, seen);
}

}  // namespace hexhold::cities_knights
