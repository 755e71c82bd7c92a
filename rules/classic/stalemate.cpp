#include "rules/classic/stalemate.hpp"

#include "rules/classic/actions.hpp"

// The end of a game in which nobody can ever score again (G4).
namespace hexhold::classic {
namespace {

/// The hexes that pay someone when their number is rolled. The robber moves on, so he stops none.
Hexes paying_hexes(const State& state) {
  Corners built;
  for (const Seat seat : state.playing) built |= state[seat].buildings();
  return state.island->hexes_at(built) & state.board.numbered();
}

/// Whether all that the players hold would make up `price`, if they traded with each other and with
/// the bank.
bool can_raise(const State& state, const Goods& price) {
  Goods pool;
  int free_picks = 0;
  for (const Seat seat : state.playing) {
    pool += state[seat].hand;
    free_picks += year_of_plenty_cards * state[seat].cards[Card::year_of_plenty];
  }

  const Goods paid = pool.part_of(price);
  for (const Good good : resources) {
    int rate = bank_rate;
    for (const Seat seat : state.playing)
      rate = std::min(rate, rules(state).rates(state, seat)[good]);
    free_picks += (pool[good] - paid[good]) / rate;
  }
  return paid.cards() + free_picks >= price.cards();
}

[[gnu::cold]] bool can_ever_pay_any(const State& state, Seat seat, Item item) {
  return std::ranges::any_of(rules(state).prices(state, seat, item),
                             [&](const Goods& price) { return can_ever_pay(state, price); });
}

/// Whether a special rule is on, and has a hex to act on.
bool can_strike(const State& state, const Option& rule, Terrain terrain) {
  return state.setup.has(rule) && paying_hexes(state).meets(state.board.of(terrain));
}

}  // namespace

bool can_ever_pay(const State& state, const Goods& price) {
  return rules(state).has_income(state) || can_raise(state, price);
}

bool can_ever_pay(const State& state, Seat seat, Item item) {
  // Once the deck is empty this runs after every step, so the usual answer comes first.
  return state.earners.meets(state.playing) || can_ever_pay_any(state, seat, item);
}

bool has_free_road(const State& state, Seat seat) {
  return state[seat].cards[Card::road_building] > 0 ||
         std::ranges::any_of(state.steps, [&](const Step& step) {
           const auto* roads = step.get_if<FreeRoads>();
           return roads != nullptr && roads->seat == seat && roads->left > 0;
         });
}

bool Classic::has_income(const State& state) const {
  return state.earners.meets(state.playing) || doubles_picks(state) > 0;
}

bool Classic::points_can_change(const State& state) const {
  // Cities are the quickest to check, and nearly always settle the question.
  for (const Seat seat : state.playing)
    if (city_sites(state, seat).any() && can_ever_pay(state, seat, Item::city)) return true;

  for (const Seat seat : state.playing) {
    if (!state.deck.empty() && can_ever_pay(state, seat, Item::card)) return true;
    if (settlement_sites(state, seat).any() && can_ever_pay(state, seat, Item::settlement))
      return true;
  }
  return can_strike(state, options::gold, Terrain::hills) ||
         can_strike(state, options::volcano, Terrain::mountains);
}

bool only_roads_and_knights_remain(const State& state) {
  // This runs after every step, and a card to buy is the cheapest proof that more remains.
  if (!state.deck.empty() && state.earners.meets(state.playing)) return false;
  // Revision 1: such a game went on for ever.
  if (state.setup.revision < 2) return false;
  return state.turn.number > 0 && rules(state).parameters().can_stall &&
         !rules(state).points_can_change(state);
}

bool can_ever_build_road(const State& state, Seat seat) {
  return rules(state).road_sites(state, seat).any() &&
         (can_ever_pay(state, seat, Item::road) || has_free_road(state, seat));
}

bool holds_knights_for_army(const State& state, Seat seat) {
  const int held = state[seat].cards[Card::knight];
  const int army = state[seat].knights() + held;
  return held > 0 && army >= smallest_largest_army && state.largest_army != seat &&
         std::ranges::all_of(state.playing - seat,
                             [&](Seat rival) { return state[rival].knights() < army; });
}

bool is_stalemate(const State& state) {
  // Between turns nothing can change, except at a table with extra building.
  if (!state.turn.active && state.setup.seats < options::extra_building.min_seats) return false;
  return only_roads_and_knights_remain(state) &&
         std::ranges::none_of(state.playing, [&](Seat seat) {
           return holds_knights_for_army(state, seat) || can_ever_build_road(state, seat);
         });
}

}  // namespace hexhold::classic
