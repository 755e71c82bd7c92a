#include "rules/thermonuclear/actions.hpp"
#include "rules/thermonuclear/phrases.hpp"

// What a missile does where it lands, and cleaning up after it: T17 to T20.
namespace hexhold::thermonuclear {
namespace {

constexpr int highest_hit = 3;

/// Records hold the dice in this order, so it can't be the island's inner numbering.
List<Corner, 6> in_order_of_name(const Island& island, Corners corners) {
  List<Corner, 6> sorted;
  while (corners.any()) {
    sorted.push_back(std::ranges::min(
        corners, {}, [&](Corner corner) -> std::string_view { return island[corner].name; }));
    corners.remove(sorted.back());
  }
  return sorted;
}

void roll_for(Play& play, Corners buildings) {
  const State& state = play.state();
  for (const Corner corner : in_order_of_name(*state.island, buildings)) {
    const Seat owner = state.owner(corner).value();
    const bool city = state[owner].cities.has(corner);
    const int die = play.chance().die();
    const bool hit = die <= highest_hit;
    play.tell(everyone, BlastRolled{owner, corner, city, die, hit});
    if (hit) (city ? classic::reduce_city : classic::remove_building)(play, owner, corner);
  }
}

void strike(Play& play, Hex hex) {
  const State& state = play.state();
  if (state.board[hex].number) war(play).irradiated.add(hex);
  remove_terrorist_from(play, {hex});

  const Corners cities = state.cities();
  const Corners round = (*state.island)[hex].corners;
  roll_for(play, round & (state.buildings() - cities));
  roll_for(play, round & cities);
}

Good clean_up_card(const State& state, Hex hex) {
  return yield_of(state.board[hex].terrain).value();
}

Hexes clean_up_sites(const State& state, Seat seat) {
  Hexes sites;
  for (const Hex hex : war(state).irradiated)
    if (state.board.robber != hex && state[seat].hand[clean_up_card(state, hex)] > 0)
      sites.add(hex);
  return sites;
}

/// The hexes that a missile strikes, in the order struck.
List<Hex, 7> blast_of(const State& state, const Warhead& warhead) {
  const Hexes dry = state.board.land();
  if (!dry.has(warhead.hex)) return {};

  List<Hex, 7> hexes{warhead.hex};
  if (warhead.kind != wide_missile) return hexes;
  const Island& island = *state.island;
  for (const Axial direction : directions)
    if (const auto hex = island.hex_at(island[warhead.hex].at + direction); hex && dry.has(*hex))
      hexes.push_back(*hex);
  return hexes;
}

}  // namespace

Hexes struck_by(const State& state, const Warhead& warhead) {
  Hexes hexes;
  for (const Hex hex : blast_of(state, warhead)) hexes.add(hex);
  return hexes;
}

void land(Play& play, const Warhead& warhead) {
  const State& state = play.state();
  const auto hexes = blast_of(state, warhead);
  if (hexes.empty()) {
    play.tell(everyone, MissileFellInSea{warhead.seat, warhead.hex});
    return;
  }

  const Players before = state.players;
  const bool was_wrathful = nature_is_wrathful(state);
  for (const Hex hex : hexes) {
    play.tell(everyone, MissileStruck{warhead.seat, hex, warhead.kind});
    strike(play, hex);
  }
  flood_if_due(play);
  if (!was_wrathful && nature_is_wrathful(state)) play.tell(everyone, WrathAwoke{});
  count_losses(play, before,
               warhead.kind == MissileKind::stolen ? Scourge::terrorists : Scourge::aliens);
}

void count_losses(Play& play, const Players& before, Scourge scourge) {
  classic::measure_after_losses(play, before);
  if (play.state().buildings().empty()) war(play).doom = scourge;
}

CleanUps clean_ups_of(const State& state) {
  CleanUps all;
  for (const Hex hex : war(state).irradiated) all.push_back({hex, clean_up_card(state, hex)});
  return all;
}

void list_clean_ups(const State& state, Seat seat, Moves& moves) {
  if (classic::can_play(state, seat, Card::knight))
    classic::list_each<CleanUpHex>(clean_up_sites(state, seat), moves);
}

std::optional<Refusal> CleanUpHex::obstacle(const State& state, Seat seat) {
  if (const std::optional<Refusal> obstacle = classic::card_obstacle(state, seat, Card::knight))
    return obstacle;
  if (war(state).irradiated.empty()) return Refusal{"no_site", phrases.nothing_irradiated};
  return Refusal{"no_site", phrases.no_clean_up_site};
}

void CleanUpHex::perform(Play& play, Seat seat) const {
  classic::play_card(play, seat, Card::knight);
  classic::pay(play, seat, Goods::of(clean_up_card(play.state(), hex)));
  war(play).irradiated.remove(hex);
  play.tell(everyone, HexCleanedUp{seat, hex});
}

}  // namespace hexhold::thermonuclear
