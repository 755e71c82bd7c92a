#include "rules/cities_knights/actions.hpp"

namespace hexhold::cities_knights {
namespace {

/// Takes a card from a hand, and queues it under its deck (K38).
void put_under_deck(Play& play, Seat seat, const ReturnedCard& returned) {
  play[seat].cards.add(returned.card, -1);
  play.state().deck.add(returned.card, 1);
  expansion(play).returned[index(track_of(returned.card))].push_back(returned);
}

void discard(Play& play, Seat seat, Card card) {
  put_under_deck(play, seat, {card, {seat}});
  play.emit({Seats{seat}}, ProgressDiscarded{seat, track_of(card), card},
            ProgressDiscarded{seat, track_of(card)});
}

}  // namespace

Cards undrawn_cards(const State& state, Track track) {
  Cards cards = on_track(state.deck, track);
  for (const ReturnedCard& returned : expansion(state).returned[index(track)])
    cards.add(returned.card, -1);
  return cards;
}

void draw_progress(Play& play, Seat seat, Track track) {
  Cards top = undrawn_cards(play.state(), track);
  if (ReturnedCards& returned = expansion(play).returned[index(track)]; top.empty()) {
    if (returned.empty()) return;
    // The card is known already, but it goes through Chance so that the record lists it.
    top.add(returned.front().card, 1);
    returned.pop_front();
  }
  const Card card = play.chance().card_from(top);
  play.state().deck.add(card, -1);

  const ProgressDrawn drawn{seat, track, card};
  if (is_point_card(card)) {
    play[seat].played.add(card, 1);
    play.emit(everyone, drawn);
  } else {
    play[seat].cards.add(card, 1);
    play.emit({Seats{seat}}, drawn, ProgressDrawn{seat, track});
  }
}

void spend_progress(Play& play, Seat seat, Card card) {
  put_under_deck(play, seat, {card});
  play.emit(everyone, classic::CardPlayed{seat, card});
}

void return_progress(Play& play, Seat seat) {
  for (const Card card : in_table_order(play[seat].cards))
    put_under_deck(play, seat, {card, {seat}});
}

Seats DrawingProgress::waits_for(const State& state) const {
  return !state.deck.empty() ? Seats{seat} : Seats{};
}

void DrawingProgress::list(const State& state, Seat /*mover*/, Moves& moves) const {
  for (const Track track : tracks)
    if (!on_track(state.deck, track).empty()) moves.emplace_back(DrawProgress{track});
}

void DrawingProgress::perform(Play& play, Seat mover, const Move& move) const {
  draw_progress(play, mover, move.as<DrawProgress>().track);
}

void list_progress_discards(const State& state, Seat seat, Moves& moves) {
  for (const Card card : all_cards)
    if (state[seat].cards[card] > 0) moves.emplace_back(DiscardProgress{card});
}

std::optional<Refusal> DiscardProgress::refusal_if_unlisted(const State& /*state*/, Seat /*seat*/) {
  return Refusal{"within_limit", phrases.few_progress_cards};
}

void DiscardProgress::perform(Play& play, Seat seat) const { discard(play, seat, card); }

Seats DiscardingProgress::waits_for(const State& state) const {
  return (state.playing - state.turn.seat).where([&](Seat seat) {
    return holds_too_many(state, seat);
  });
}

void DiscardingProgress::list(const State& state, Seat mover, Moves& moves) const {
  list_progress_discards(state, mover, moves);
}

void DiscardingProgress::perform(Play& play, Seat mover, const Move& move) const {
  move.as<DiscardProgress>().perform(play, mover);
  play.then(*this);
}

}  // namespace hexhold::cities_knights
