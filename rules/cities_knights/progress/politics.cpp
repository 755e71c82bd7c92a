#include "rules/cities_knights/actions.hpp"

namespace hexhold::cities_knights {
namespace {

/// The hands that a Saboteur halves.
Seats saboteurs_victims(const State& state, Seat seat) {
  return ahead_of(state, seat, opponents_holding(state, seat, 2), 0);
}

Seats wedding_guests(const State& state, Seat seat) {
  return ahead_of(state, seat, opponents_holding(state, seat, 1), 1);
}

}  // namespace

// K62

void PlayBishop::list(const State& state, Seat seat, Moves& moves) {
  if (expansion(state).have_landed)
    classic::list_each<PlayBishop>(classic::robber_sites(state, seat), moves);
}

void PlayBishop::perform(Play& play, Seat seat) const {
  spend_progress(play, seat, card);
  classic::MoveRobber{hex}.perform(play, seat);
  const State& state = play.state();
  const Seats victims =
      state.built_on((*state.island)[hex].corners) & opponents_holding(state, seat, 1);
  for (const Seat victim : state.order_from(seat))
    if (victims.has(victim)) classic::steal(play, seat, victim);
}

// K64

void PlayDeserter::list(const State& state, Seat seat, Moves& moves) {
  for (const Seat other : state.playing - seat)
    if (!expansion(state)[other].knights.empty()) moves.emplace_back(PlayDeserter{other});
}

void PlayDeserter::perform(Play& play, Seat seat) const {
  spend_progress(play, seat, card);
  const Deserting deserting{victim, seat};
  if (const auto& knights = expansion(play)[victim].knights; knights.size() == 1)
    deserting.perform(play, victim, DesertKnight{knights.front().corner});
  else
    play.then(deserting);
  play.then(JudgeLongestRoad{});
}

void Deserting::list(const State& state, Seat mover, Moves& moves) const {
  classic::list_each<DesertKnight>(knights_of(state, mover), moves);
}

Move Deserting::default_move(const State& state, Seat mover) const {
  const auto worth = [](const Knight& knight) { return std::pair{knight.strength, knight.active}; };
  return DesertKnight{std::ranges::min(expansion(state)[mover].knights, {}, worth).corner};
}

void Deserting::perform(Play& play, Seat mover, const Move& move) const {
  const Knight deserter = lift_knight(play, mover, move.as<DesertKnight>().corner);
  play.emit(everyone, KnightDeserted{mover, to, deserter.corner, deserter.strength});
  const bool has_equal = knights_left(expansion(play)[to], deserter.strength) > 0;
  play.then(PlacingKnight{to, has_equal ? deserter.strength : basic, deserter.active});
}

Seats PlacingKnight::waits_for(const State& state) const {
  const bool can_place = knights_left(expansion(state)[seat], strength) > 0 &&
                         hooks(state).knight_sites(state, seat).any();
  return can_place ? Seats{seat} : Seats{};
}

void PlacingKnight::list(const State& state, Seat mover, Moves& moves) const {
  classic::list_each<PlaceKnight>(hooks(state).knight_sites(state, mover), moves);
  moves.emplace_back(PlaceKnight{});
}

void PlacingKnight::perform(Play& play, Seat mover, const Move& move) const {
  const std::optional<Corner> corner = move.as<PlaceKnight>().corner;
  if (!corner) return;
  put_knight(play, mover, {*corner, static_cast<Count>(strength), active});
  play.emit(everyone, KnightBuilt{mover, *corner, strength, active});
}

// K65 and K72

Corners anchors_of(const State& state, Seat seat) {
  return state[seat].buildings() | knights_of(state, seat);
}

Edges open_pieces(const State& state, Seat owner, const Edges& pieces) {
  const Corners anchors = anchors_of(state, owner);
  return pieces.where([&](Edge piece) {
    return classic::place_in_line(*state.island, pieces, anchors, piece) ==
           classic::PlaceInLine::open;
  });
}

void Hooks::diplomat_moves(const State& state, Seat seat, Moves& moves) const {
  for (const Seat owner : state.seats()) {
    for (const Edge road : open_pieces(state, owner, state[owner].roads)) {
      moves.emplace_back(PlayDiplomat{road});
      if (owner != seat) continue;
      State without = state;
      without[seat].roads.remove(road);
      for (const Edge to : classic::rules(state).road_sites(without, seat) - road)
        moves.emplace_back(PlayDiplomat{road, to});
    }
  }
}

void Hooks::diplomat(Play& play, Seat seat, const PlayDiplomat& move) const {
  const Seat owner = play.state().owner(move.edge).value();
  classic::remove_road(play, owner, move.edge);
  if (move.to)
    classic::place_road(play, seat, *move.to);
  else
    classic::measure_roads(play, {owner}, classic::RoadChange::Cause::lost);
}

void PlayDiplomat::list(const State& state, Seat seat, Moves& moves) {
  hooks(state).diplomat_moves(state, seat, moves);
}

void PlayDiplomat::perform(Play& play, Seat seat) const {
  spend_progress(play, seat, card);
  hooks(play.state()).diplomat(play, seat, *this);
}

// K66

void PlayIntrigue::list(const State& state, Seat seat, Moves& moves) {
  const Corners touched = state.island->ends_of(classic::rules(state).routes(state, seat).all());
  classic::list_each<PlayIntrigue>(touched & (all_knights(state) - knights_of(state, seat)), moves);
}

void PlayIntrigue::perform(Play& play, Seat seat) const {
  spend_progress(play, seat, card);
  displace(play, seat, corner);
  play.then(JudgeLongestRoad{});
}

// K67

void PlaySaboteur::list(const State& state, Seat seat, Moves& moves) {
  if (saboteurs_victims(state, seat).any()) moves.emplace_back(PlaySaboteur{});
}

void PlaySaboteur::perform(Play& play, Seat seat) const {
  spend_progress(play, seat, card);
  play.then(classic::Discarding{saboteurs_victims(play.state(), seat)});
}

// K68

void PlaySpy::list(const State& state, Seat seat, Moves& moves) {
  for (const Seat other : state.playing - seat)
    if (!state[other].cards.empty()) moves.emplace_back(PlaySpy{other});
}

void PlaySpy::perform(Play& play, Seat seat) const {
  spend_progress(play, seat, card);
  play.emit({Seats{seat, victim}}, ProgressShown{seat, victim, play[victim].cards},
            ProgressShown{seat, victim});
  play.then(Spying{seat, victim});
}

Seats Spying::waits_for(const State& state) const {
  return state.playing.has(victim) ? Seats{seat} : Seats{};
}

void Spying::list(const State& state, Seat /*mover*/, Moves& moves) const {
  moves.emplace_back(TakeProgress{});
  for (const Card card : all_cards)
    if (state[victim].cards[card] > 0) moves.emplace_back(TakeProgress{card});
}

void Spying::perform(Play& play, Seat mover, const Move& move) const {
  const std::optional<Card> card = move.as<TakeProgress>().card;
  if (!card) return;
  play[victim].cards.add(*card, -1);
  play[mover].cards.add(*card, 1);
  const Track track = track_of(*card);
  play.emit({Seats{mover, victim}}, ProgressStolen{mover, victim, track, card},
            ProgressStolen{mover, victim, track});
}

// K69

void PlayWarlord::list(const State& state, Seat seat, Moves& moves) {
  if (!std::ranges::all_of(expansion(state)[seat].knights, &Knight::active))
    moves.emplace_back(PlayWarlord{});
}

void PlayWarlord::perform(Play& play, Seat seat) const {
  spend_progress(play, seat, card);
  for (const Knight& knight : expansion(play)[seat].knights)
    if (!knight.active) activate_knight(play, seat, knight.corner);
}

// K70

void PlayWedding::list(const State& state, Seat seat, Moves& moves) {
  if (wedding_guests(state, seat).any()) moves.emplace_back(PlayWedding{});
}

void PlayWedding::perform(Play& play, Seat seat) const {
  spend_progress(play, seat, card);
  const Seats guests = wedding_guests(play.state(), seat);
  const Seats choosing = guests & opponents_holding(play.state(), seat, cards_handed_over + 1);
  for (const Seat guest : guests - choosing) pass_cards(play, guest, seat, play[guest].hand);
  play.then(GivingCards{seat, choosing});
}

Seats GivingCards::waits_for(const State& state) const {
  return state.playing.has(to) ? owing : Seats{};
}

void GivingCards::list(const State& state, Seat mover, Moves& moves) const {
  classic::list_each<GiveCards>(classic::picks_from(state[mover].hand, cards_handed_over), moves);
}

Move GivingCards::default_move(const State& state, Seat mover) const {
  return GiveCards{classic::spare_cards(state[mover].hand, cards_handed_over)};
}

void GivingCards::perform(Play& play, Seat mover, const Move& move) const {
  pass_cards(play, mover, to, move.as<GiveCards>().cards);
  play.then(GivingCards{to, owing - mover});
}

}  // namespace hexhold::cities_knights
