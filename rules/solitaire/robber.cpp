#include "rules/solitaire/robber.hpp"

#include "rules/classic/actions.hpp"
#include "rules/solitaire/phrases.hpp"

namespace hexhold::solitaire {
namespace {

using classic::MoveRobber;

constexpr int highest_destroying_face = 4;

/// What a player would part with first, before any point card.
constexpr std::array most_expendable{Card::monopoly, Card::road_building, Card::year_of_plenty,
                                     Card::knight};

void throw_away(Play& play, Seat seat, Card card) {
  play[seat].cards.add(card, -1);
  play.state().removed.add(card, 1);
}

/// How many cards a hex gives when its number is rolled.
int cards_from(const State& state, Hex hex) {
  return classic::harvest_of(state, {hex}).owed.front().cards();
}

Hexes most_hurtful(const State& state, Hexes hexes) {
  Hexes worst;
  int most = 0;
  for (const Hex hex : hexes) {
    const int cards = cards_from(state, hex);
    if (cards > most) worst = {};
    if (cards >= most) worst.add(hex);
    most = std::max(most, cards);
  }
  return worst;
}

Hex destination(Play& play, int number) {
  const Board& board = play.state().board;
  const Hexes showing = board.showing(number);
  if (showing.empty()) return board.of(Terrain::desert).front();

  const Hexes worst = most_hurtful(play.state(), showing - board.robber.value());
  if (worst.empty()) return showing.front();
  return worst.has_one() ? worst.front() : worst.nth(play.chance().lot(worst.size()));
}

/// Rolls for the hex that the robber has left, unless it is the desert.
void depart(Play& play, Hex hex) {
  auto& number = play.state().board[hex].number;
  if (!number) return;

  const int die = play.chance().die();
  const bool destroyed = die <= highest_destroying_face;
  play.emit(everyone, RobberDeparted{hex, *number, die, destroyed});
  if (!destroyed) return;
  number.reset();
  play.state().update_derived();
}

Hexes chase_sites(const Board& board) {
  return board.land() - destroyed_hexes(board) - board.robber.value();
}

}  // namespace

Hexes destroyed_hexes(const Board& board) {
  return board.where([](const Tile& tile) { return !tile.number && yield_of(tile.terrain); });
}

bool robber_in_desert(const Board& board) {
  return board[board.robber.value()].terrain == Terrain::desert;
}

void let_robber_strike(Play& play, Seat seat) {
  classic::call_for_discards(play);
  play.then(ForfeitingCard{seat});
  play.then(RobberRoams{});
}

void RobberAlarm::list(const State& state, Seat mover, Moves& moves) const {
  if (state[mover].cards[Card::knight] > 0) moves.emplace_back(RepelRobber{});
  moves.emplace_back(FaceRobber{});
}

Refusal RobberAlarm::refusal_if_unlisted(const State& /*state*/, Seat /*mover*/,
                                         const MoveType& type) const {
  if (classic::is_one_of<RepelRobber>(type)) return {"no_card", phrases.no_knight};
  return {"robber_first", phrases.robber_first};
}

void RobberAlarm::perform(Play& play, Seat mover, const Move& move) const {
  if (move.is<FaceRobber>()) {
    let_robber_strike(play, mover);
    return;
  }
  throw_away(play, mover, Card::knight);
  play.emit(everyone, RobberRepelled{mover});
}

Seats ForfeitingCard::waits_for(const State& state) const {
  return !state[seat].cards.empty() ? Seats{seat} : Seats{};
}

void ForfeitingCard::list(const State& state, Seat mover, Moves& moves) const {
  for (const Card card : all_cards)
    if (state[mover].cards[card] > 0) moves.emplace_back(ForfeitCard{card});
}

Move ForfeitingCard::default_move(const State& state, Seat mover) const {
  for (const Card card : most_expendable)
    if (state[mover].cards[card] > 0) return ForfeitCard{card};

  Moves moves;
  list(state, mover, moves);
  return moves.front();
}

void ForfeitCard::perform(Play& play, Seat seat) const {
  throw_away(play, seat, card);
  play.emit({Seats{seat}}, CardForfeited{seat, card}, CardForfeited{seat});
}

void RobberRoams::run(Play& play) const {
  Board& board = play.state().board;
  const Dice dice = play.chance().dice();
  const Hex from = board.robber.value();
  const Hex to = destination(play, dice.sum());

  board.robber = to;
  play.emit(everyone, RobberRolled{dice, from, to});
  if (to != from) depart(play, from);
}

void ChasingRobber::list(const State& state, Seat /*mover*/, Moves& moves) const {
  classic::list_each<MoveRobber>(chase_sites(state.board), moves);
}

// Picks the desert, which can't be destroyed, or else the hex that pays the least.
Move ChasingRobber::default_move(const State& state, Seat /*mover*/) const {
  return MoveRobber{std::ranges::min(chase_sites(state.board), {}, [&](Hex hex) {
    const int pips = state.board[hex].pips();
    return std::pair{pips * cards_from(state, hex), pips};
  })};
}

void ChasingRobber::perform(Play& play, Seat mover, const Move& move) const {
  const Hex from = play.state().board.robber.value();
  move.as<MoveRobber>().perform(play, mover);
  depart(play, from);
}

}  // namespace hexhold::solitaire
