#include "rules/thermonuclear/actions.hpp"

// A seven, the terrorist and its attacks: T9 and T23 to T26.
namespace hexhold::thermonuclear {
namespace {

Hex terrorist_hex(const State& state) { return state.board.robber.value(); }

Hexes terrorist_sites(const State& state) {
  const Hexes dry = state.board.land();
  return state.board.robber && dry.size() > 1 ? dry - *state.board.robber : dry;
}

Hexes stolen_missile_range(const State& state) {
  const Hex hex = terrorist_hex(state);
  return Hexes{hex} | ((*state.island)[hex].neighbours & state.board.land());
}

void apply_sabotage(Play& play, const Sabotage& attack) {
  const Players before = play.state().players;
  switch (attack.target) {
    case SabotageTarget::road:
      classic::remove_road(play, attack.victim, attack.edge.value());
      break;
    case SabotageTarget::settlement:
      classic::remove_building(play, attack.victim, attack.corner.value());
      break;
    case SabotageTarget::city:
      classic::reduce_city(play, attack.victim, attack.corner.value());
      break;
    case SabotageTarget::missile:
      steal_missile(play, attack.seat, attack.victim);
      play.then(AimingStolenMissile{attack.seat});
      return;
  }
  after_losses(play, before, Culprit::terrorists);
}

void attempt(Play& play, const Sabotage& attack) {
  const int die = play.chance().die();
  const bool hit = die <= odds_of(attack.target);
  play.emit(everyone, SabotageRolled{attack, die, hit});
  if (!hit) return;

  if (might_hold(play.state(), attack.victim, Card::knight))
    play.then(ResistingSabotage{attack});
  else
    apply_sabotage(play, attack);
}

}  // namespace

void Thermonuclear::seven(Play& play) const {
  if (in_classic_game(play.state())) {
    Classic::seven(play);
    return;
  }
  classic::call_for_discards(play);
  play.then(UraniumForAll{});
  play.then(MovingTerrorist{play.turn().seat});
}

void Thermonuclear::knight(Play& play, Seat seat) const {
  if (in_classic_game(play.state()))
    Classic::knight(play, seat);
  else
    play.then(MovingTerrorist{seat});
}

void UraniumForAll::run(Play& play) const {
  classic::Harvest bonus{.owed = classic::Shares::sized(play.state().players.size())};
  for (const Seat seat : play.state().playing) bonus.owed[index(seat)] = Goods::of(uranium);
  classic::pay_out(play, bonus);
}

void MovingTerrorist::list(const State& state, Seat /*mover*/, Moves& moves) const {
  classic::list_each<MoveTerrorist>(terrorist_sites(state), moves);
}

Move MovingTerrorist::default_move(const State& state, Seat mover) const {
  return MoveTerrorist{classic::least_harmful_hex(state, mover, terrorist_sites(state))};
}

void MoveTerrorist::perform(Play& play, Seat seat) const {
  play.state().board.robber = hex;
  play.emit(everyone, TerroristMoved{seat, hex});
  play.then(ChoosingSabotage{seat});
}

void remove_terrorist_from(Play& play, Hexes hexes) {
  std::optional<Hex>& terrorist = play.state().board.robber;
  if (!terrorist || !hexes.has(*terrorist)) return;
  terrorist.reset();
  play.emit(everyone, TerroristRemoved{});
}

int odds_of(SabotageTarget target) {
  switch (target) {
    case SabotageTarget::road: return sabotage_odds.road;
    case SabotageTarget::settlement:
    case SabotageTarget::city: return sabotage_odds.building;
    case SabotageTarget::missile: break;
  }
  return sabotage_odds.missile;
}

void list_sabotage(const State& state, Seat seat, Hex hex, Moves& moves) {
  const Island::HexInfo& beside = (*state.island)[hex];
  for (const Seat victim : state.playing - seat) {
    const Corners buildings = state[victim].buildings() & beside.corners;
    classic::list_each<SabotageRoad>(state[victim].roads & beside.edges, moves);
    classic::list_each<SabotageBuilding>(buildings, moves);
    if (buildings.any() && state[victim].hand[missile] > 0)
      moves.emplace_back(StealMissile{victim});
  }
}

Seats ChoosingSabotage::waits_for(const State& state) const {
  const Island::HexInfo& beside = (*state.island)[terrorist_hex(state)];
  for (const Seat victim : state.playing - seat)
    if (state[victim].roads.meets(beside.edges) || state[victim].buildings().meets(beside.corners))
      return {seat};
  return {};
}

void ChoosingSabotage::list(const State& state, Seat mover, Moves& moves) const {
  moves.emplace_back(ForgoSabotage{});
  list_sabotage(state, mover, terrorist_hex(state), moves);
}

void SabotageRoad::perform(Play& play, Seat seat) const {
  attempt(play, {seat, play.state().owner(edge).value(), SabotageTarget::road, edge});
}

void SabotageBuilding::perform(Play& play, Seat seat) const {
  const Seat victim = play.state().owner(corner).value();
  const bool city = play[victim].cities.has(corner);
  attempt(play, {.seat = seat,
                 .victim = victim,
                 .target = city ? SabotageTarget::city : SabotageTarget::settlement,
                 .corner = corner});
}

void StealMissile::perform(Play& play, Seat seat) const {
  attempt(play, {seat, victim, SabotageTarget::missile});
}

void ForgoSabotage::perform(Play& play, Seat seat) const {
  play.emit(everyone, SabotageForgone{seat});
}

void ResistingSabotage::list(const State& state, Seat mover, Moves& moves) const {
  moves.emplace_back(AcceptSabotage{});
  if (state[mover].holds_playable(Card::knight)) moves.emplace_back(ForceReroll{});
}

void ResistingSabotage::perform(Play& play, Seat mover, const Move& move) const {
  if (move.is<AcceptSabotage>()) {
    apply_sabotage(play, attack);
    return;
  }
  classic::reveal_card(play, mover, Card::knight);
  attempt(play, attack);
}

void AimingStolenMissile::list(const State& state, Seat /*mover*/, Moves& moves) const {
  classic::list_each<AimStolenMissile>(stolen_missile_range(state), moves);
}

Move AimingStolenMissile::default_move(const State& state, Seat mover) const {
  return AimStolenMissile{classic::least_harmful_hex(state, mover, stolen_missile_range(state))};
}

void AimStolenMissile::perform(Play& play, Seat seat) const {
  war(play).missile_launched = true;
  land(play, {seat, hex, MissileKind::stolen});
}

}  // namespace hexhold::thermonuclear
