#include "rules/cities_knights/actions.hpp"

namespace hexhold::cities_knights {
namespace {

void redraw_deck(State& state, Track track, Seats hidden, Viewer viewer, Chance& chance) {
  ReturnedCards& under = part_of<ExpansionState>(state.parts).returned[index(track)];
  const auto is_unseen = [&](const ReturnedCard& returned) {
    return returned.hidden_in.any() && !Audience{returned.hidden_in}.includes(viewer);
  };

  Cards pool = undrawn_cards(state, track);
  // A point card that has not been shown can only be in the deck.
  for (const Card card : all_cards)
    if (is_point_card(card)) pool.add(card, -pool[card]);
  for (const Seat seat : hidden) pool += on_track(state[seat].cards, track);
  for (const ReturnedCard& returned : under)
    if (is_unseen(returned)) pool.add(returned.card, 1);

  for (const Seat seat : hidden) {
    const Cards held = on_track(state[seat].cards, track);
    const Cards dealt = chance.cards_from(pool, held.total());
    pool -= dealt;
    (state[seat].cards -= held) += dealt;
    (state.deck += held) -= dealt;
  }
  for (ReturnedCard& returned : under) {
    if (!is_unseen(returned)) continue;
    returned.card = chance.card_from(pool);
    pool.add(returned.card, -1);
  }
}

/// The hands have been dealt again, so the offer must be taken from its maker's new one.
void redraw_harbor_offer(State& state, Seats hidden, Chance& chance) {
  const auto* answering = state.outcome ? nullptr : state.steps.back().get_if<AnsweringHarbor>();
  if (answering == nullptr || !hidden.has(answering->from)) return;
  const Goods held = state[answering->from].hand.only_resources();
  part_of<ExpansionState>(state.parts).harbor_offer =
      chance.goods_from(held, std::min(held.cards(), 1));
}

}  // namespace

std::optional<Glimpse> glimpse_of(const State& state, Seat seat) {
  if (state.outcome) return std::nullopt;
  const Step& step = state.steps.back();
  if (const auto* taking = step.get_if<TakingCards>(); taking != nullptr && taking->seat == seat)
    return Glimpse{.seat = taking->victim, .resources = state[taking->victim].hand};
  if (const auto* spying = step.get_if<Spying>(); spying != nullptr && spying->seat == seat)
    return Glimpse{.seat = spying->victim, .cards = state[spying->victim].cards};
  return std::nullopt;
}

void redraw_progress(State& state, Seats hidden, Viewer viewer, Chance& chance) {
  for (const Track track : tracks) redraw_deck(state, track, hidden, viewer, chance);
  redraw_harbor_offer(state, hidden, chance);
}

}  // namespace hexhold::cities_knights
