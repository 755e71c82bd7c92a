#include "bots/painter.hpp"

#include <cmath>

#include "bots/rings.hpp"
#include "rules/classic/actions.hpp"

namespace hexhold::bots {
namespace {

using classic::Item;
using classic::rules;

constexpr int farthest_ring = 2;

/// What the seats' portraits share.
struct Survey {
  Survey(const Judge& judge, const State& state) {
    for (const Tile& tile : state.board.hexes)
      if (yield_of(tile.terrain)) yields[index(tile.at)] = judge.yield(state, tile.at);

    const Corners open = rules(state).open_corners(state);
    for (const Seat seat : state.playing)
      rings[index(seat)] = rings_of(state, seat, open, farthest_ring);

    if (state.turn.number == 0) return;
    const bool rolled = !classic::awaits_roll(state);
    next_roller = rolled ? state.after(state.turn.seat) : state.turn.seat;
    turns_played = state.turn.number - (rolled ? 0 : 1);
  }

  std::array<double, max_hexes> yields{};
  std::array<Rings, max_seats> rings{};
  Seat next_roller{};
  int turns_played = 0;
};

class Painter {
 public:
  Painter(const Judge& judge, const State& state, const Survey& survey, Seat seat, Portrait& out)
      : judge_(judge),
        state_(state),
        survey_(survey),
        seat_(seat),
        player_(state[seat]),
        supply_(classic::supply_of(player_)),
        rates_(rules(state).rates(state, seat)),
        out_(out) {}

  void paint() {
    points();
    production();
    hand();
    sites();
    awards();
    timing();
  }

 private:
  /// Cards bought this turn count by the odds, or a lucky guess at the deck would sway a purchase.
  double held(Card card) const {
    const int bought = player_.fresh.total();
    if (bought == 0) return player_.cards[card];
    const double odds =
        1.0 * (state_.deck[card] + player_.fresh[card]) / (state_.deck.total() + bought);
    return player_.cards[card] - player_.fresh[card] + (bought * odds);
  }

  void points() {
    double hidden = 0;
    for (const Card card : point_cards) hidden += held(card);
    const double points = rules(state_).score(state_, seat_).shown() + hidden;
    const double needed = state_.setup[classic::options::points_to_win] - points;

    out_.add(1 - (needed / 8));
    for (const int near : {2, 3, 5}) out_.add(std::clamp(near - needed, 0.0, 2.0) / 2);
    out_.add(hidden / 2);
    out_.add(player_.settlements.size() / 5.0);
    out_.add(player_.cities.size() / 4.0);
    out_.add(1 - (supply_.roads / 15.0));
    out_.add_flag(supply_.settlements == 0);
    out_.add_flag(supply_.cities == 0);
  }

  void production() {
    double blocked = 0;
    double bonus = 0;
    for (const Corner corner : player_.buildings()) {
      const int size = player_.cities.has(corner) ? 2 : 1;
      for (const Hex hex : (*state_.island)[corner].hexes) {
        const auto resource = yield_of(state_.board[hex].terrain);
        if (!resource) continue;
        income_[index(*resource)] += size * state_.board[hex].pips();
        blocked += size * (state_.board[hex].pips() - survey_.yields[index(hex)]);
      }
      bonus += judge_.bonus(state_, seat_, corner);
    }

    double tradeable = 0;
    for (const Good good : resources) {
      const double pips = income_[index(good)];
      out_.add(pips / 10);
      out_.add(std::min(pips, 4.0) / 4);
      tradeable += pips / rates_[good];
    }
    const auto [lumber, brick, wool, grain, ore] = income_;
    out_.add(std::min(ore / 3, grain / 2) / 4);
    out_.add(std::min(lumber, brick) / 6);
    out_.add(std::min({lumber, brick, wool, grain}) / 4);
    out_.add(std::min({wool, grain, ore}) / 6);
    out_.add(tradeable / 12);
    out_.add((20 - rates_.cards()) / 5.0);
    out_.add(blocked / 4);
    out_.add(bonus);
  }

  /// How many more cards the seat needs for an item, after trading its spare ones with the bank.
  int cards_short(Item item) const {
    int least = std::numeric_limits<int>::max();
    for (const Goods& price : rules(state_).prices(state_, seat_, item)) {
      int missing = 0;
      for (const Good good : resources) {
        const int spare = player_.hand[good] - price[good];
        missing -= spare < rates_[good] ? std::min(spare, 0) : spare / rates_[good];
      }
      least = std::min(least, missing);
    }
    return std::max(least, 0);
  }

  void plan(Item item, bool possible) {
    const int missing = possible ? cards_short(item) : 4;
    out_.add(std::max(0, 4 - missing) / 4.0);
    out_.add(std::max(0, 2 - missing) / 2.0);
  }

  void hand() {
    for (const Good good : resources) {
      out_.add(std::min(player_.hand[good], 8) / 4.0);
      out_.add_flag(player_.hand[good] > 0);
    }
    const int cards = player_.hand.cards();
    const int excess = cards - rules(state_).discard_limit(state_, seat_).value_or(cards + 2);
    out_.add(std::clamp(excess + 2, 0, 2) / 2.0);
    out_.add(excess > 0 ? std::min(cards, 16) / 8.0 : 0);

    const Rings& rings = survey_.rings[index(seat_)];
    plan(Item::city, supply_.cities > 0 && player_.settlements.any());
    plan(Item::settlement, supply_.settlements > 0 && rings[0].any());
    plan(Item::road, supply_.roads > 0);
    plan(Item::card, state_.deck.total() > 0);
    out_.add(rings[0].empty() && rings[1].any() ? (4 - cards_short(Item::settlement)) / 4.0 : 0);

    for (const Card card : {Card::road_building, Card::year_of_plenty, Card::monopoly, Card::own})
      out_.add(held(card));
  }

  /// Of the best corner, where a resource that the seat lacks counts for more.
  double promise(Corners corners) const {
    double best = 0;
    for (const Corner corner : corners) {
      double pips = 0;
      for (const Hex hex : (*state_.island)[corner].hexes)
        if (const auto resource = yield_of(state_.board[hex].terrain))
          pips += survey_.yields[index(hex)] * (income_[index(*resource)] < 3 ? 1.4 : 1);
      best = std::max(best, 0.25 + (pips / 12) + (judge_.bonus(state_, seat_, corner) / 2));
    }
    return best;
  }

  double best_harbor(Corners corners) const {
    double best = 0;
    for (const Harbor& harbor : state_.board.harbors) {
      if (!corners.meets((*state_.island)[harbor.edge].ends)) continue;
      double saved = 0;
      for (const Good good : resources) {
        const int rate = harbor.trade == HarborTrade::any ? 3 : 2;
        if (rate == 3 || index(harbor.trade) == index(good))
          saved += income_[index(good)] * std::max(0.0, (1.0 / rate) - (1.0 / rates_[good]));
      }
      best = std::max(best, saved / 3);
    }
    return best;
  }

  void sites() {
    const Rings& rings = survey_.rings[index(seat_)];
    Corners rivals_now;
    Corners rivals_soon;
    for (const Seat rival : state_.playing - seat_) {
      rivals_now |= survey_.rings[index(rival)][0];
      rivals_soon |= survey_.rings[index(rival)][1];
    }
    for (const Corners ring : rings) {
      out_.add(promise(ring));
      out_.add(std::min(ring.size(), 4) / 3.0);
    }
    out_.add(promise((rings[0] - rivals_now) | (rings[1] - rivals_now - rivals_soon)));
    out_.add(best_harbor(rings[0] | rings[1]));
    out_.add(promise(player_.settlements));
  }

  void awards() {
    int road_to_beat = classic::shortest_longest_road - 1;
    int army_to_beat = classic::smallest_largest_army - 1;
    for (const Seat rival : state_.playing - seat_) {
      road_to_beat = std::max<int>(road_to_beat, state_[rival].road_length);
      army_to_beat = std::max(army_to_beat, state_[rival].knights());
    }
    const int road_lead = player_.road_length - road_to_beat;
    out_.add_flag(state_.longest_road == seat_);
    out_.add(std::clamp(road_lead + 4, 0, 4) / 4.0);
    out_.add(std::clamp(road_lead, 0, 3) / 3.0);

    const double knights = held(Card::knight);
    const int army_lead = player_.knights() - army_to_beat;
    out_.add_flag(state_.largest_army == seat_);
    out_.add(std::clamp(army_lead + 3, 0, 5) / 3.0);
    out_.add(std::clamp(army_lead + knights + 2, 0.0, 4.0) / 3);
    out_.add(std::min(knights, 4.0) / 2);
    out_.add(std::min(knights, 1.0));
  }

  void timing() {
    const std::size_t seats = state_.players.size();
    const std::size_t wait = (index(seat_) + seats - index(survey_.next_roller)) % seats;
    out_.add(static_cast<double>(wait) / static_cast<double>(seats));
    out_.add_flag(wait == 0);
    out_.add_flag(state_.turn.number == 0);
    out_.add((state_.setup.seats - 4) / 2.0);
    out_.add(std::min(1.5, survey_.turns_played / (25.0 * state_.setup.seats)));
    out_.add(state_.deck.total() / 25.0);
  }

  const Judge& judge_;
  const State& state_;
  const Survey& survey_;
  Seat seat_;
  const Player& player_;
  Supply supply_;
  Goods rates_;
  Income income_{};
  Portrait& out_;
};

}  // namespace

Portraits portray(const Judge& judge, const State& state) {
  const Survey survey{judge, state};
  Portraits portraits;
  portraits.resize(state.players.size());
  for (const Seat seat : state.playing)
    Painter{judge, state, survey, seat, portraits[index(seat)]}.paint();
  judge.add_traits(state, portraits);
  return portraits;
}

}  // namespace hexhold::bots
