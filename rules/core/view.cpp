#include "rules/core/view.hpp"

#include "rules/core/engine.hpp"
#include "rules/core/game.hpp"

namespace hexhold {
namespace {

Audience hand_audience(const State& state, Seat seat) {
  return state.outcome ? everyone : Audience{state.game().hand_viewers(state, seat)};
}

PlayerView public_side(const State& state, Seat seat, const Score& score) {
  const Player& player = state[seat];
  return {.resource_cards = player.hand.cards(),
          .development_cards = player.cards.total(),
          .points = score.shown(),
          .knights = player.knights(),
          .road_length = player.road_length,
          .played = player.played,
          .roads = player.roads,
          .settlements = player.settlements,
          .cities = player.cities,
          .out = !state.playing.has(seat)};
}

/// The least that `seat` must hold, given its counted cards and what it has promised in trade.
Goods least_held(const State& state, Seat seat, const Goods& counted) {
  Goods least = state[seat].hand.covers(counted) ? counted : Goods{};  // A miscount is ignored.
  for (const Offer& offer : state.offers) {
    if (offer.maker != seat && !offer.accepted.has(seat)) continue;
    const Goods& promise = offer.maker == seat ? offer.give : offer.get;
    for (const Good good : card_goods) least.add(good, std::max(0, promise[good] - least[good]));
  }
  return least;
}

void redraw_resources(State& state, Seats hidden, const Counted& counted, Chance& chance) {
  Goods pool;
  std::array<int, max_seats> unknown{};
  for (const Seat seat : hidden) {
    const Goods loose =
        (state[seat].hand - least_held(state, seat, counted[index(seat)])).only_cards();
    state[seat].hand -= loose;
    pool += loose;
    unknown[index(seat)] = loose.cards();
  }
  for (const Seat seat : hidden) {
    const Goods dealt = chance.goods_from(pool, unknown[index(seat)]);
    state[seat].hand += dealt;
    pool -= dealt;
  }
}

}  // namespace

View full_view(const State& state) {
  View view{.board = state.board,
            .bank = state.bank,
            .deck = state.deck.total(),
            .longest_road = state.longest_road,
            .largest_army = state.largest_army,
            .turn = state.turn,
            .rolls = state.rolls,
            .waiting = waiting(state),
            .step = state.outcome ? Step{} : state.steps.back(),
            .offers = state.offers,
            .outcome = state.outcome};

  for (const Seat seat : state.seats()) {
    const Player& player = state[seat];
    const Score score = state.game().score(state, seat);
    view.players.push_back(public_side(state, seat, score));
    view.hands.push_back(HandView{player.hand, player.cards, player.fresh, score.total(), score,
                                  hand_audience(state, seat).only,
                                  state.game().glimpse(state, seat)});
  }
  state.game().annotate(state, view);
  return view;
}

View seen_by(View view, Viewer viewer) {
  view.hands = seen_by(view.hands, viewer);
  return view;
}

bool may_see(Viewer viewer, const std::optional<HandView>& hand) {
  return hand && Audience{hand->seen_by}.includes(viewer);
}

HandViews seen_by(HandViews hands, Viewer viewer) {
  for (auto& hand : hands)
    if (!may_see(viewer, hand)) hand.reset();
  return hands;
}

std::vector<Event> seen_by(const AddressedEvents& events, Viewer viewer) {
  std::vector<Event> seen;
  for (const AddressedEvent& entry : events) {
    const Event& event = entry.is_open_to(viewer) ? entry.event : entry.redacted;
    if (!event.empty()) seen.push_back(event);
  }
  return seen;
}

std::vector<Transfer> transfers_seen_by(const AddressedEvents& events, Viewer viewer) {
  std::vector<Transfer> seen;
  for (const AddressedEvent& entry : events)
    for (const Transfer& transfer : entry.transfers)
      seen.push_back(entry.is_open_to(viewer) ? transfer : transfer.redacted());
  return seen;
}

State redraw_secrets(const State& state, Viewer viewer, Random& random, const Counted& counted) {
  Seats hidden;
  for (const Seat seat : state.seats())
    if (!hand_audience(state, seat).includes(viewer)) hidden.add(seat);

  State redrawn = state;
  Chance chance{random};
  const std::optional<Glimpse> shown = viewer ? state.game().glimpse(state, *viewer) : std::nullopt;
  redraw_resources(redrawn, shown && shown->resources ? hidden - shown->seat : hidden, counted,
                   chance);
  state.game().redraw_cards(redrawn, shown && shown->cards ? hidden - shown->seat : hidden, viewer,
                            chance);
  return redrawn;
}

}  // namespace hexhold
