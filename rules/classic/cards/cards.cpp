#include "rules/classic/actions.hpp"
#include "rules/classic/phrases.hpp"

namespace hexhold::classic {
namespace {

constexpr int free_roads = 2;

}  // namespace

std::optional<Refusal> card_refusal(const State& state, Seat seat, Card card) {
  if (state[seat].cards[card] == 0) return no_such_card;
  if (!state[seat].holds_playable(card)) return Refusal{"fresh_card", phrases.fresh_card};
  if (state.turn.card_played) return Refusal{"one_card", phrases.one_card_a_turn};
  return std::nullopt;
}

void reveal_card(Play& play, Seat seat, Card card) {
  Player& player = play[seat];
  if (!player.holds_playable(card)) player.fresh.add(card, -1);
  player.cards.add(card, -1);
  player.played.add(card, 1);
  play.emit(everyone, CardPlayed{seat, card});
  if (card == Card::knight) update_largest_army(play);
}

void play_card(Play& play, Seat seat, Card card) {
  play.turn().card_played = true;
  reveal_card(play, seat, card);
}

void list_card_purchases(const State& state, Seat seat, Moves& moves) {
  const Prices& prices = rules(state).prices(state, seat, Item::card);
  for (const Goods& price : prices)
    if (state[seat].hand.covers(price) && !state.deck.empty())
      moves.emplace_back(prices.size() > 1 ? BuyCard{price} : BuyCard{});
}

void list_card_plays(const State& state, Seat seat, Moves& moves) {
  if (can_play(state, seat, Card::knight)) moves.emplace_back(PlayKnight{});
  if (can_play(state, seat, Card::road_building) &&
      !PlayRoadBuilding::refusal_if_unlisted(state, seat))
    moves.emplace_back(PlayRoadBuilding{});
  if (can_play(state, seat, Card::year_of_plenty) &&
      !PlayYearOfPlenty::refusal_if_unlisted(state, seat))
    list_each<PlayYearOfPlenty>(
        picks_from(state.bank, std::min(year_of_plenty_cards, state.bank.cards())), moves);
  if (can_play(state, seat, Card::monopoly)) list_each<PlayMonopoly>(resources, moves);
}

std::optional<Refusal> BuyCard::refusal_if_unlisted(const State& state, Seat /*seat*/) {
  if (state.deck.empty()) return Refusal{"deck_empty", phrases.deck_empty};
  return cannot_pay;
}

void BuyCard::perform(Play& play, Seat seat) const {
  State& state = play.state();
  if (pay)
    classic::pay(play, seat, *pay);
  else
    buy(play, seat, Item::card);

  const Card card = play.chance().card_from(state.deck);
  state.deck.add(card, -1);
  state[seat].cards.add(card, 1);
  state[seat].fresh.add(card, 1);
  play.emit({rules(state).hand_viewers(state, seat)}, CardBought{seat, card}, CardBought{seat});
}

std::optional<Refusal> PlayKnight::refusal_if_unlisted(const State& state, Seat seat) {
  return card_refusal(state, seat, Card::knight);
}

void PlayKnight::perform(Play& play, Seat seat) const {
  play_card(play, seat, Card::knight);
  rules(play).knight(play, seat);
}

void Classic::knight(Play& play, Seat seat) const { play.then(Robbing{seat}); }

std::optional<Refusal> PlayRoadBuilding::refusal_if_unlisted(const State& state, Seat seat) {
  if (const std::optional<Refusal> refused = card_refusal(state, seat, Card::road_building))
    return refused;
  if (rules(state).free_route_sites(state, seat).any()) return std::nullopt;
  return Refusal{"no_site", phrases.no_free_road_site};
}

void Classic::spend_road_building(Play& play, Seat seat) const {
  play_card(play, seat, Card::road_building);
}

void PlayRoadBuilding::perform(Play& play, Seat seat) const {
  rules(play).spend_road_building(play, seat);
  play.then(FreeRoads{seat, free_roads});
}

Seats FreeRoads::waits_for(const State& state) const {
  return left > 0 && rules(state).free_route_sites(state, seat).any() ? Seats{seat} : Seats{};
}

void FreeRoads::list(const State& state, Seat mover, Moves& moves) const {
  rules(state).free_routes(state, mover, state.island->edges(), moves);
}

void FreeRoads::perform(Play& play, Seat mover, const Move& move) const {
  rules(play).place_free_route(play, mover, move);
  play.then(FreeRoads{seat, left - 1});
}

std::optional<Refusal> PlayYearOfPlenty::refusal_if_unlisted(const State& state, Seat seat) {
  if (const std::optional<Refusal> refused = card_refusal(state, seat, Card::year_of_plenty))
    return refused;
  if (state.bank.cards() > 0) return std::nullopt;
  return Refusal{"bank_short", phrases.bank_empty};
}

void PlayYearOfPlenty::perform(Play& play, Seat seat) const {
  play_card(play, seat, Card::year_of_plenty);
  take_from_bank(play, seat, cards);
}

std::optional<Refusal> PlayMonopoly::refusal_if_unlisted(const State& state, Seat seat) {
  return card_refusal(state, seat, Card::monopoly);
}

void PlayMonopoly::perform(Play& play, Seat seat) const {
  play_card(play, seat, Card::monopoly);
  rules(play).monopoly(play, seat, resource);
}

void Classic::monopoly(Play& play, Seat seat, Good resource) const {
  monopolise(play, seat, resource, std::numeric_limits<int>::max());
}

void monopolise(Play& play, Seat seat, Good resource, int most) {
  Monopolised event{seat, resource};
  event.taken.resize(play.state().players.size());
  const Seats victims = play.state().playing - seat;
  for (const Seat victim : victims)
    event.taken[index(victim)] = static_cast<Count>(std::min(most, play[victim].hand[resource]));
  play.emit(everyone, event);
  for (const Seat victim : victims)
    play.transfer(victim, seat, Goods::of(resource, event.taken[index(victim)]),
                  TransferCause::theft);
}

std::optional<Glimpse> Classic::glimpse(const State& /*state*/, Seat /*seat*/) const {
  return std::nullopt;
}

void Classic::redraw_cards(State& state, Seats hidden, Viewer /*viewer*/, Chance& chance) const {
  Cards& pool = state.deck;
  pool += state.removed;
  for (const Seat seat : hidden) pool += state[seat].cards;
  const auto deal = [&](int count) {
    const Cards dealt = chance.cards_from(pool, count);
    pool -= dealt;
    return dealt;
  };

  for (const Seat seat : hidden) {
    Player& player = state[seat];
    const int older = player.cards.total() - player.fresh.total();
    player.cards = player.fresh = deal(player.fresh.total());
    player.cards += deal(older);
  }
  state.removed = deal(state.removed.total());
}

}  // namespace hexhold::classic
