#include "rules/classic/actions.hpp"
#include "rules/core/engine.hpp"

namespace hexhold::classic {
namespace {

void deal_knights(State& state) {
  for (Player& player : state.players) {
    state.deck.add(Card::knight, -1);
    player.cards.add(Card::knight, 1);
  }
}

}  // namespace

Stock Classic::stock(const State& state) const {
  const int extensions = classic::extensions(state.setup);
  Cards deck;
  deck.add(Card::knight, 14 + (6 * extensions));
  for (const Card card : {Card::road_building, Card::year_of_plenty, Card::monopoly})
    deck.add(card, 2 + extensions);
  for (const Card card : point_cards) deck.add(card, 1);
  return {Goods::of_each_resource(static_cast<Count>(19 + (5 * extensions))), deck};
}

void Classic::begin_game(Play& play) const {
  const Stock contents = stock(play.state());
  play.state().bank = contents.bank;
  play.state().deck = contents.deck;
  if (play.state().setup.has(options::head_start)) deal_knights(play.state());
  queue_opening(play);
}

void Classic::queue_opening(Play& play) const {
  play.then(Opening{});
  play.then(BeginTurn{});
}

Step Classic::opening_building(Seat seat, bool second) const {
  return PlaceSettlement{seat, second};
}

Corners Classic::opening_sites(const State& state) const { return open_corners(state); }

void Classic::starting_cards(Play& play, Seat seat, Corner corner, bool second) const {
  if (second) pay_starting_cards(play, seat, corner);
}

void Opening::run(Play& play) const {
  const int placements = 2 * play.state().setup.seats;
  if (placement == placements) return;

  const bool second = 2 * placement >= placements;
  play.turn().seat = static_cast<Seat>(second ? placements - 1 - placement : placement);
  if (rules(play).opening_sites(play.state()).any())
    play.then(rules(play).opening_building(play.turn().seat, second));
  play.then(Opening{placement + 1});
}

void PlaceSettlement::list(const State& state, Seat /*mover*/, Moves& moves) const {
  list_each<BuildSettlement>(rules(state).opening_sites(state), moves);
}

Move PlaceSettlement::default_move(const State& state, Seat mover) const {
  return richest_settlement(state, legal_moves(state, mover));
}

Move richest_settlement(const State& state, const Moves& moves) {
  return *std::ranges::max_element(moves, {}, [&](const Move& move) {
    return state.board.pips((*state.island)[move.as<BuildSettlement>().corner].hexes);
  });
}

void PlaceSettlement::perform(Play& play, Seat mover, const Move& move) const {
  const Corner corner = move.as<BuildSettlement>().corner;
  place_settlement(play, mover, corner);
  rules(play).starting_cards(play, mover, corner, second);
  queue_opening_road(play, mover, corner);
}

void queue_opening_road(Play& play, Seat seat, Corner from) {
  const State& state = play.state();
  if (rules(state).free_route_sites(state, seat).meets((*state.island)[from].edges))
    play.then(PlaceRoad{seat, from});
}

void PlaceRoad::list(const State& state, Seat mover, Moves& moves) const {
  rules(state).free_routes(state, mover, (*state.island)[from].edges, moves);
}

void PlaceRoad::perform(Play& play, Seat mover, const Move& move) const {
  rules(play).place_free_route(play, mover, move);
}

void HeadStart::run(Play& play) const {
  const State& state = play.state();
  const auto count = static_cast<Count>(state.setup[options::head_start]);
  if (state.playing.has(seat)) take_from_bank(play, seat, Goods::of_each_resource(count));
}

}  // namespace hexhold::classic
