#include "rules/classic/actions.hpp"

namespace hexhold::classic {
namespace {

constexpr int spared_points = 2;

int discard_size(const Player& player) { return player.hand.cards() / 2; }

Hexes robber_sites(const State& state, Seat seat) {
  Hexes open = state.board.land();
  if (state.board.robber) open.remove(*state.board.robber);
  if (!state.setup.has(options::friendly_robber)) return open;

  Hexes friendly = open;
  for (const Seat other : state.playing - seat)
    if (rules(state).score(state, other).shown() <= spared_points)
      friendly -= state.island->hexes_at(state[other].buildings());
  return friendly.any() ? friendly : open;
}

}  // namespace

void Classic::seven(Play& play) const {
  call_for_discards(play);
  play.then(Robbing{play.turn().seat});
}

std::optional<int> Classic::discard_limit(const State& state, Seat /*seat*/) const {
  return state.setup[options::discard_limit];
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

// Discards from the largest piles, which leaves the most varied hand.
Move Discarding::default_move(const State& state, Seat mover) const {
  const Goods& hand = state[mover].hand;
  Goods cards;
  const auto left = [&](Good good) { return hand[good] - cards[good]; };
  while (cards.cards() < discard_size(state[mover]))
    cards.add(*std::ranges::max_element(resources, {}, left), 1);
  return Discard{cards};
}

void Discarding::perform(Play& play, Seat mover, const Move& move) const {
  move.as<Discard>().perform(play, mover);
  play.then(Discarding{owing - mover});
}

bool OpenDiscard::admits(const State& state, Seat seat, const Discard& discard) const {
  return state[seat].hand.holds(discard.cards) && discard.cards.own == 0 &&
         discard.cards.cards() == count;
}

Discard OpenDiscard::fill(const State& state, Seat seat, Random& random) const {
  Chance chance{random};
  Goods cards;
  while (cards.cards() < count) cards.add(chance.resource_from(state[seat].hand - cards), 1);
  return {cards};
}

void Discard::perform(Play& play, Seat seat) const {
  play.emit(everyone, Discarded{seat, cards});
  play.transfer(seat, the_bank, cards, TransferCause::discard);
}

void list_robber_moves(const State& state, Seat seat, Moves& moves) {
  std::array<Seats, max_hexes> victims{};
  for (const Seat other : state.playing - seat)
    if (state[other].hand.cards() > 0)
      for (const Hex hex : rules(state).robbable(state, other)) victims[index(hex)].add(other);

  for (const Hex hex : robber_sites(state, seat)) {
    if (victims[index(hex)].empty()) moves.emplace_back(MoveRobber{hex});
    for (const Seat victim : victims[index(hex)]) moves.emplace_back(MoveRobber{hex, victim});
  }
}

Hex least_harmful_hex(const State& state, Seat mover, Hexes hexes) {
  return std::ranges::min(hexes, {}, [&](Hex hex) {
    const Seats hit = state.built_on((*state.island)[hex].corners);
    return std::pair{hit.has(mover), hit.size()};
  });
}

void Robbing::list(const State& state, Seat mover, Moves& moves) const {
  list_robber_moves(state, mover, moves);
}

Move Robbing::default_move(const State& state, Seat mover) const {
  const Hex hex = least_harmful_hex(state, mover, robber_sites(state, mover));
  Moves moves;
  list(state, mover, moves);
  return *std::ranges::find(moves, hex, [](const Move& move) { return move.as<MoveRobber>().hex; });
}

void MoveRobber::perform(Play& play, Seat seat) const {
  play.state().board.robber = hex;
  play.emit(everyone, RobberMoved{seat, hex});
  if (victim) steal(play, seat, *victim);
}

}  // namespace hexhold::classic
