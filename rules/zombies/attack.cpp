#include "rules/zombies/attack.hpp"

#include "rules/classic/actions.hpp"
#include "rules/zombies/downfall.hpp"
#include "rules/zombies/hordes.hpp"
#include "rules/zombies/phrases.hpp"

namespace hexhold::zombies {
namespace {

Edges spare_roads(const State& state, Seat seat) {
  const Player& player = state[seat];
  Edges spare;
  for (const Edge edge : player.roads)
    if (all_lead_home(*state.island, player.roads - edge, player.buildings())) spare.add(edge);
  return spare;
}

Corners spare_buildings(const State& state, Seat seat) {
  const Player& player = state[seat];
  // A city that leaves a settlement behind strands no road.
  Corners spare;
  if (classic::supply_of(player).settlements > 0) spare = player.cities;
  for (const Corner corner : player.buildings() - spare)
    if (all_lead_home(*state.island, player.roads, player.buildings() - corner)) spare.add(corner);
  return spare;
}

// Each of these returns the damage that it pays.

int give_up(Play& play, Seat seat, Good resource) {
  play.emit(everyone, DamageCardPaid{seat, resource});
  play.transfer(seat, the_bank, Goods::of(resource), TransferCause::other);
  return worth.card;
}

int give_up(Play& play, Seat seat, Edge edge) {
  classic::remove_road(play, seat, edge);
  return worth.road;
}

int give_up(Play& play, Seat seat, Corner corner) {
  const bool city = play[seat].cities.has(corner);
  if (city)
    classic::reduce_city(play, seat, corner);
  else
    classic::remove_building(play, seat, corner);
  return city ? worth.city : worth.settlement;
}

int give_up(Play& play, Seat seat, const Move& move) {
  if (const auto* card = move.get_if<PayDamageCard>()) return give_up(play, seat, card->resource);
  if (const auto* road = move.get_if<DemolishRoad>()) return give_up(play, seat, road->edge);
  return give_up(play, seat, move.as<DemolishBuilding>().corner);
}

}  // namespace

int damage_at(const State& state, Seat seat, Corner corner) {
  const int least = state[seat].cities.has(corner) ? hurts_city : hurts_settlement;
  return static_cast<int>(std::ranges::count_if(
      (*state.island)[corner].hexes, [&](Hex hex) { return hordes(state)[hex] >= least; }));
}

int damage(const State& state, Seat seat) {
  if (!state.playing.has(seat)) return 0;
  int sum = 0;
  for (const Corner corner : state[seat].buildings()) sum += damage_at(state, seat, corner);
  return sum;
}

bool all_lead_home(const Island& island, Edges roads, Corners buildings) {
  return (island.ends_of(roads) - island.reach(buildings, roads)).empty();
}

// The seats pay one at a time, because a lost road can move Longest Road.
void ZombieAttack::run(Play& play) const {
  ZombiesAttacked attacked;
  for (const Seat seat : play.state().seats())
    attacked.damage.push_back(static_cast<Count>(damage(play.state(), seat)));
  play.emit(everyone, attacked);

  for (const Seat seat : play.seats_from_current())
    if (const Count owed = attacked.damage[index(seat)]; owed > 0) play.then(PayDamage{seat, owed});
}

void PayDamage::list(const State& state, Seat mover, Moves& moves) const {
  for (const Good resource : resources)
    if (state[mover].hand[resource] > 0) moves.emplace_back(PayDamageCard{resource});
  classic::list_each<DemolishRoad>(spare_roads(state, mover), moves);
  classic::list_each<DemolishBuilding>(spare_buildings(state, mover), moves);
}

// Gives up cards from the largest pile, then roads, and a building only when nothing else is left.
Move PayDamage::default_move(const State& state, Seat mover) const {
  const Player& player = state[mover];
  if (player.hand.cards() > 0)
    return PayDamageCard{std::ranges::max(resources, {}, [&](Good it) { return player.hand[it]; })};
  if (player.roads.any()) return DemolishRoad{spare_roads(state, mover).front()};
  return DemolishBuilding{(player.cities.any() ? player.cities : player.settlements).front()};
}

Refusal PayDamage::refusal_if_unlisted(const State& /*state*/, Seat /*mover*/,
                                       const MoveType& type) const {
  if (classic::is_one_of<PayDamageCard>(type)) return {"no_card", phrases.no_cards_left};
  if (classic::is_one_of<DemolishRoad>(type)) return {"no_road", phrases.no_road_left};
  if (classic::is_one_of<DemolishBuilding>(type)) return {"roads_first", phrases.roads_first};
  return {"damage_first", phrases.damage_first};
}

void PayDamage::perform(Play& play, Seat mover, const Move& move) const {
  const Players before = play.state().players;
  const int left = owed - give_up(play, mover, move);
  classic::measure_after_losses(play, before);
  if (play[mover].buildings().empty())
    knock_out(play, mover);
  else if (left > 0)
    play.then(PayDamage{seat, left});
}

}  // namespace hexhold::zombies
