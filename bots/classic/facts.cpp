#include "bots/classic/facts.hpp"

#include "rules/classic/actions.hpp"

namespace hexhold::bots::classic_bot {

using classic::Item;
using classic::rules;

double cards_held(const State& state, Seat seat, Card card) {
  const Player& player = state[seat];
  if (player.fresh == Cards{}) return player.cards[card];
  const int cards_bought = player.fresh.total();
  const double probability =
      1.0 * (state.deck[card] + player.fresh[card]) / (state.deck.total() + cards_bought);
  return player.cards[card] - player.fresh[card] + (cards_bought * probability);
}

SharedFacts::SharedFacts(const State& state, const Evaluator& evaluator) {
  for (const Tile& tile : state.board.hexes)
    expected_pips[index(tile.at)] = evaluator.expected_pips(state, tile.at);

  const Corners open = rules(state).open_corners(state);
  for (const Seat seat : state.playing) sites[index(seat)] = evaluator.sites(state, seat, open, 2);

  if (state.turn.number == 0) return;
  const bool rolled = !classic::awaits_roll(state);
  next_roller = rolled ? state.after(state.turn.seat) : state.turn.seat;
  turns_played = state.turn.number - (rolled ? 0 : 1);
}

Facts::Facts(const State& position, const Evaluator& game_evaluator,
             const SharedFacts& shared_facts, Seat own_seat)
    : state(position),
      evaluator(game_evaluator),
      shared(shared_facts),
      seat(own_seat),
      player(state[seat]),
      sites(shared.sites[index(seat)]),
      supply(rules(state).supply(state, seat)),
      rates(rules(state).rates(state, seat)),
      income(evaluator.yields().nominal_income(state, seat)),
      turns_until_roll(
          (static_cast<int>(seat) + state.setup.seats - static_cast<int>(shared.next_roller)) %
          state.setup.seats) {
  count_points();
  count_blocks_and_bonuses();
  count_hand();
  count_leads();
}

void Facts::count_points() {
  for (const Card card : point_cards) hidden_points += held(card);
  const double points = rules(state).score(state, seat).shown() + hidden_points;
  points_needed = classic::points_to_win(state) - points;
}

void Facts::count_blocks_and_bonuses() {
  for (const Corner corner : player.buildings()) {
    const bool is_city = player.cities.has(corner);
    for (const Hex hex : (*state.island)[corner].hexes) {
      const Tile& tile = state.board[hex];
      blocked_income +=
          evaluator.yields()[tile].to(is_city) * (tile.pips() - shared.expected_pips[index(hex)]);
    }
    corner_bonuses += evaluator.corner_bonus(state, seat, corner);
  }
}

void Facts::count_hand() {
  // A game without a discard limit counts as being safely below one.
  const auto limit = rules(state).discard_limit(state, seat);
  cards_over_limit = limit ? player.hand.cards() - *limit : -2;

  const auto short_of = [&](Item item, bool possible) {
    return possible ? cards_short_of(item) : out_of_reach;
  };
  short_of_city = short_of(Item::city, supply.cities > 0 && player.settlements.any());
  short_of_settlement = short_of(Item::settlement, supply.settlements > 0 && sites[0].any());
  short_of_road = short_of(Item::road, supply.roads > 0);
  short_of_card = short_of(Item::card, state.deck.total() > 0);
}

void Facts::count_leads() {
  int road_to_beat = classic::shortest_longest_road - 1;
  int army_to_beat = classic::smallest_largest_army - 1;
  for (const Seat rival : state.playing - seat) {
    road_to_beat = std::max<int>(road_to_beat, state[rival].road_length);
    army_to_beat = std::max(army_to_beat, state[rival].knights());
  }
  road_lead = player.road_length - road_to_beat;
  army_lead = player.knights() - army_to_beat;
  knights_held = held(Card::knight);
}

int Facts::cards_short_of(Item item) const {
  int fewest = std::numeric_limits<int>::max();
  for (const Goods& price : rules(state).prices(state, seat, item)) {
    int missing = 0;
#pragma GCC unroll 5  // This makes each `good` a constant.
    for (const Good good : resources) {
      const int spare = player.hand[good] - price[good];
      missing -= spare < rates[good] ? std::min(spare, 0) : spare / rates[good];
    }
    fewest = std::min(fewest, missing);
  }
  return std::max(fewest, 0);
}

double Facts::best_site(Corners corners) const {
  constexpr int scarce_income = 3;
  constexpr double scarcity_factor = 1.4;
  double best = 0;
  for (const Corner corner : corners) {
    double pips = 0;
    for (const Hex hex : (*state.island)[corner].hexes) {
      const Payout& payout = evaluator.yields()[state.board[hex]];
      const bool is_scarce = payout.is_picked || income[index(payout.resource)] < scarce_income;
      pips +=
          shared.expected_pips[index(hex)] * payout.settlement * (is_scarce ? scarcity_factor : 1);
    }
    best = std::max(best, 0.25 + (pips / 12) + (evaluator.corner_bonus(state, seat, corner) / 2));
  }
  return best;
}

double Facts::best_harbor_saving(Corners corners) const {
  double best = 0;
  for (const Harbor& harbor : state.board.harbors) {
    if (!corners.meets((*state.island)[harbor.edge].ends)) continue;
    double saved = 0;
    const int rate = classic::harbor_rates[harbor.trade];
    for (const Good good : resources)
      if (harbor.trade == HarborTrade::any || index(harbor.trade) == index(good))
        saved += income[index(good)] * std::max(0.0, (1.0 / rate) - (1.0 / rates[good]));
    best = std::max(best, saved);
  }
  return best;
}

double Facts::tradeable_income() const {
  double sum = 0;
  for (const Good good : resources) sum += income[index(good)] / rates[good];
  return sum;
}

Corners Facts::uncontested_sites() const {
  Corners rivals_reach;
  Corners rivals_one_road_away;
  for (const Seat rival : state.playing - seat) {
    rivals_reach |= shared.sites[index(rival)][0];
    rivals_one_road_away |= shared.sites[index(rival)][1];
  }
  return (sites[0] - rivals_reach) | (sites[1] - rivals_reach - rivals_one_road_away);
}

}  // namespace hexhold::bots::classic_bot
