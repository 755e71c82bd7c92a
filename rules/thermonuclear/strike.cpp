#include "rules/thermonuclear/actions.hpp"
#include "rules/thermonuclear/phrases.hpp"

// What a missile does where it lands, and cleaning up after it: T17 to T20.
namespace hexhold::thermonuclear {
namespace {

/// Records hold the dice in this order, so it must not depend on how the island numbers corners.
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
    play.emit(everyone, BlastRolled{owner, corner, city, die, hit});
    if (hit) (city ? classic::reduce_city : classic::remove_building)(play, owner, corner);
  }
}

bool can_be_irradiated(const Tile& tile) { return tile.number.has_value(); }

void strike(Play& play, Hex hex) {
  const State& state = play.state();
  if (can_be_irradiated(state.board[hex])) war(play).irradiated.add(hex);
  remove_terrorist_from(play, {hex});

  const Corners cities = state.cities();
  const Corners beside = (*state.island)[hex].corners;
  roll_for(play, beside & (state.buildings() - cities));
  roll_for(play, beside & cities);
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

Hexes blast_area(const State& state, Hex target, MissileKind kind) {
  const auto is_dry = [&](Hex hex) { return is_land(state.board[hex].terrain); };
  if (!is_dry(target)) return {};
  if (kind != wide_missile) return {target};
  return Hexes{target} | (*state.island)[target].neighbours.where(is_dry);
}

/// The target is struck first, and then the rest of the blast clockwise from the north-east.
List<Hex, 7> in_order_struck(const Island& island, Hex target, Hexes blast) {
  List<Hex, 7> hexes{target};
  if (blast.has_one()) return hexes;
  for (const Axial direction : directions)
    if (const auto hex = island.hex_at(island[target].at + direction); hex && blast.has(*hex))
      hexes.push_back(*hex);
  return hexes;
}

}  // namespace

Hexes struck_by(const State& state, const Warhead& warhead) {
  return blast_area(state, warhead.hex, warhead.kind);
}

Hexes irradiable(const State& state) { return state.board.where(can_be_irradiated); }

Hexes fallout_forecast(const State& state) {
  Hexes struck;
  for (const Warhead& warhead : war(state).in_air) struck |= struck_by(state, warhead);
  return war(state).irradiated | (struck & irradiable(state));
}

MissileTargets missile_targets(const State& state) {
  MissileTargets all;
  for (const Hex hex : state.board.land()) {
    MissileTarget target{.hex = hex, .blast = {hex}};
    for (const Hex struck : blast_area(state, hex, wide_missile))
      target.wide_blast.push_back(struck);
    all.push_back(target);
  }
  return all;
}

void land(Play& play, const Warhead& warhead) {
  const State& state = play.state();
  const Hexes blast = struck_by(state, warhead);
  if (blast.empty()) {
    play.emit(everyone, MissileFellInSea{warhead.seat, warhead.hex});
    return;
  }

  const Players before = state.players;
  const bool was_wrathful = nature_is_wrathful(state);
  for (const Hex hex : in_order_struck(*state.island, warhead.hex, blast)) {
    play.emit(everyone, MissileStruck{warhead.seat, hex, warhead.kind});
    strike(play, hex);
  }
  flood_if_due(play);
  if (!was_wrathful && nature_is_wrathful(state)) play.emit(everyone, WrathAwoke{});
  after_losses(play, before,
               warhead.kind == MissileKind::stolen ? Culprit::terrorists : Culprit::aliens);
  // A blast spares the roads, so only its flood can have shortened one.
  judge_road_after_disaster(play, before);
}

void after_losses(Play& play, const Players& before, Culprit culprit) {
  classic::measure_after_losses(play, before);
  if (play.state().buildings().empty()) war(play).final_culprit = culprit;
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

std::optional<Refusal> CleanUpHex::refusal_if_unlisted(const State& state, Seat seat) {
  if (const std::optional<Refusal> refused = classic::card_refusal(state, seat, Card::knight))
    return refused;
  if (war(state).irradiated.empty()) return Refusal{"no_site", phrases.nothing_irradiated};
  return Refusal{"no_site", phrases.no_clean_up_site};
}

void CleanUpHex::perform(Play& play, Seat seat) const {
  classic::play_card(play, seat, Card::knight);
  classic::pay(play, seat, Goods::of(clean_up_card(play.state(), hex)));
  war(play).irradiated.remove(hex);
  play.emit(everyone, HexCleanedUp{seat, hex});
}

}  // namespace hexhold::thermonuclear
