#include "rules/classic/actions.hpp"

namespace hexhold::classic {
namespace {

constexpr int spared_points = 2;

int discard_size(const Player& player) { return player.hand.cards() / 2; }

}  // namespace

void Classic::seven(Play& play) const {
  call_for_discards(play);
  play.then(Robbing{play.turn().seat});
}

std::optional<int> Classic::discard_limit(const State& state, Seat /*seat*/) const {
  return state.setup[options::discard_limit];
}

void Classic::robber_moves(const State& state, Seat seat, Moves& moves) const {
  list_robber_moves(state, seat, moves);
}

Hexes Classic::robbable(const State& state, Seat victim) const {
  return state.island->hexes_at(state[victim].buildings());
}

void call_for_discards(Play& play) {
  const State& state = play.state();
  Seats owing;
  for (const Seat seat : state.playing)
    if (const auto limit = rules(state).discard_limit(state, seat))
      if (state[seat].hand.cards() > *limit) owing.add(seat);
  if (owing.any()) play.then(Discarding{owing});
}

void Discarding::list(const State& state, Seat mover, Moves& moves) const {
  moves.emplace_back(OpenDiscard{discard_size(state[mover])});
}

Move Discarding::default_move(const State& state, Seat mover) const {
  return Discard{spare_cards(state[mover].hand, discard_size(state[mover]))};
}

void Discarding::perform(Play& play, Seat mover, const Move& move) const {
  move.as<Discard>().perform(play, mover);
  play.then(Discarding{owing - mover});
}

bool OpenDiscard::admits(const State& state, Seat seat, const Discard& discard) const {
  return state[seat].hand.only_cards().holds(discard.cards) && discard.cards.cards() == count;
}

Discard OpenDiscard::fill(const State& state, Seat seat, Random& random) const {
  return {Chance{random}.goods_from(state[seat].hand, count)};
}

void Discard::perform(Play& play, Seat seat) const {
  play.emit(everyone, Discarded{seat, cards});
  play.transfer(seat, the_bank, cards, TransferCause::discard);
}

Seats spared_seats(const State& state, Seat mover) {
  if (!state.setup.has(options::friendly_robber)) return {};
  return (state.playing - mover).where([&](Seat seat) {
    return rules(state).score(state, seat).shown() <= spared_points;
  });
}

Hexes robber_sites(const State& state, Seat seat) {
  Hexes open = state.board.land();
  if (state.board.robber) open.remove(*state.board.robber);

  Hexes friendly = open;
  for (const Seat other : spared_seats(state, seat))
    friendly -= state.island->hexes_at(state[other].buildings());
  return friendly.any() ? friendly : open;
}

void list_robber_moves(const State& state, Seat seat, Moves& moves) {
  list_thefts<MoveRobber>(state, seat, robber_sites(state, seat), moves,
                          [&](Seat victim) { return rules(state).robbable(state, victim); });
}

Hex least_harmful_hex(const State& state, Seat mover, Hexes hexes) {
  return std::ranges::min(hexes, {}, [&](Hex hex) {
    const Seats hit = state.built_on((*state.island)[hex].corners);
    return std::pair{hit.has(mover), hit.size()};
  });
}

void Robbing::list(const State& state, Seat mover, Moves& moves) const {
  rules(state).robber_moves(state, mover, moves);
}

Move Robbing::default_move(const State& state, Seat mover) const {
  const Hex hex = least_harmful_hex(state, mover, robber_sites(state, mover));
  Moves moves;
  list_robber_moves(state, mover, moves);
  return *std::ranges::find(moves, hex, [](const Move& move) { return move.as<MoveRobber>().hex; });
}

void MoveRobber::perform(Play& play, Seat seat) const {
  play.state().board.robber = hex;
  play.emit(everyone, RobberMoved{seat, hex});
  if (victim) steal(play, seat, *victim);
}

}  // namespace hexhold::classic
