#include "bots/evaluation/evaluator.hpp"

#include <cmath>

#include "bots/stalemate.hpp"
#include "rules/classic/actions.hpp"

namespace hexhold::bots {
namespace {

using classic::Item;
using classic::rules;

// These are in victory points, unless they are called a share.
namespace weight {
constexpr double win = 1000;
constexpr double strongest_rival = 0.25;  // the share of its value that counts against the seat
constexpr double mean_rival = 0.15;       // the same for the rivals' mean value
constexpr double pip = 0.11;              // an income of one card in 36 rolls
constexpr double variety = 0.17;          // times the square root of each resource's income
constexpr double harbor = 0.2;            // the share of a harbour's extra cards that counts
constexpr double site = 0.45;             // the share of a settlement's value that its site has
constexpr double second_site = 0.3;       // the share of the second best site that counts
constexpr double road_discount = 0.55;    // the share of a site's value left after each road to it
constexpr double road = 0.035;            // each road of the seat's longest trail
constexpr double played_knight = 0.28;
constexpr double resource_card = 0.045;
constexpr double card_over_limit = 0.06;  // each card above the discard limit
constexpr double development_card = 0.42;
// A hand that could pay for each of these.
constexpr double city_in_hand = 0.55, settlement_in_hand = 0.55;
constexpr double road_in_hand = 0.06, card_in_hand = 0.12;
}  // namespace weight

constexpr PerResource usefulness{0.9, 0.9, 0.8, 1.15, 1.15};
constexpr int max_roads_to_site = 3;

double income_value(const PerResource& income) {
  double sum = 0;
  for (std::size_t i = 0; i < income.size(); ++i)
    sum += usefulness[i] * ((weight::pip * income[i]) + (weight::variety * std::sqrt(income[i])));
  return sum;
}

/// An item may have several prices. The one that the seat is nearest to paying counts.
double progress_towards_item(const State& state, Seat seat, Item item) {
  double best = 0;
  for (const Goods& price : rules(state).prices(state, seat, item))
    best = std::max(best, progress_towards(state[seat].hand, price));
  return best;
}

}  // namespace

double progress_towards(const Goods& hand, const Goods& price) {
  const double share = 1.0 * hand.part_of(price).cards() / price.cards();
  return share * share;
}

double Evaluator::value(const State& state, Seat seat) const {
  if (state.outcome && !has_lost_stalemate(state, seat))
    return state.outcome->winners.has(seat) ? weight::win : -weight::win;
  if (!state.playing.has(seat)) return -weight::win;

  const Seats rivals = state.playing - seat;
  double strongest = 0;
  double mean = 0;
  for (const Seat rival : rivals) {
    const double threat =
        public_value(state, rival) + (weight::resource_card * state[rival].hand.cards());
    strongest = std::max(strongest, threat);
    mean += threat / rivals.size();
  }
  return public_value(state, seat) + expansion_value(state, seat) + hand_value(state, seat) -
         (weight::strongest_rival * strongest) - (weight::mean_rival * mean);
}

double Evaluator::public_value(const State& state, Seat seat) const {
  const Player& player = state[seat];
  const PerResource income = expected_income(state, player.settlements, player.cities);
  double sum = rules(state).score(state, seat).shown() + income_value(income) +
               (weight::road * player.road_length) + (weight::played_knight * player.knights());

  const Goods rates = lasting_rates(state, seat);
  for (const Good good : resources)
    sum += weight::pip * weight::harbor * income[index(good)] *
           ((1.0 * classic::bank_rate / rates[good]) - 1);
  for (const Corner corner : player.buildings()) sum += corner_bonus(state, seat, corner);
  return sum;
}

double Evaluator::hand_value(const State& state, Seat seat) const {
  const Player& player = state[seat];
  const classic::Classic& game = rules(state);
  const int cards = player.hand.cards();

  // All unplayed cards count alike, or a lucky guess at the deck would sway a purchase.
  double sum = (weight::resource_card * cards) + (weight::development_card * player.cards.total());
  if (const auto limit = game.discard_limit(state, seat))
    sum -= weight::card_over_limit * std::max(0, cards - *limit);

  const auto saved_for = [&](Item item) { return progress_towards_item(state, seat, item); };
  const double city =
      game.city_sites(state, seat).any() ? weight::city_in_hand * saved_for(Item::city) : 0;
  const double settlement_or_road = game.settlement_sites(state, seat).any()
                                        ? weight::settlement_in_hand * saved_for(Item::settlement)
                                        : weight::road_in_hand * saved_for(Item::road);
  const double card = state.deck.total() > 0 ? weight::card_in_hand * saved_for(Item::card) : 0;
  return sum + std::max({city, settlement_or_road, card});
}

double Evaluator::expected_pips(const State& state, Hex hex) const {
  constexpr double robbed_share = 0.5;  // The robber moves on before long.
  const Tile& tile = state.board[hex];
  return state.board.robber == hex ? robbed_share * tile.pips() : tile.pips();
}

Goods Evaluator::lasting_rates(const State& state, Seat seat) const {
  return rules(state).rates(state, seat);
}

double Evaluator::corner_bonus(const State& /*state*/, Seat /*seat*/, Corner /*corner*/) const {
  return 0;
}

bool Evaluator::is_about_to_win(const State& state, Seat seat) const {
  constexpr int dangerous_gap = 2;
  return rules(state).score(state, seat).shown() + dangerous_gap >= classic::points_to_win(state);
}

PerResource Evaluator::expected_income(const State& state, const Corners& settlements,
                                       const Corners& cities) const {
  return yields_.income(state, settlements, cities,
                        [&](Hex hex) { return expected_pips(state, hex); });
}

SitesByDistance Evaluator::sites(const State& state, Seat seat, const Corners& open,
                                 int max_steps) const {
  return sites_by_distance(state, seat, open, max_steps);
}

double Evaluator::expansion_value(const State& state, Seat seat) const {
  const Corners open = rules(state).open_corners(state);
  const SiteValuer value_of{*this, state, seat};

  double best = 0;
  double second = 0;
  double share = weight::site;
  for (const Corners& ring : sites(state, seat, open, max_roads_to_site)) {
    for (const Corner corner : ring) {
      const double gain = share * value_of(corner);
      second = std::max(second, std::min(best, gain));
      best = std::max(best, gain);
    }
    share *= weight::road_discount;
  }
  return best + (weight::second_site * second);
}

SiteValuer::SiteValuer(const Evaluator& evaluator, const State& state, Seat seat)
    : evaluator_(evaluator),
      state_(state),
      seat_(seat),
      income_(evaluator.expected_income(state, state[seat].settlements, state[seat].cities)),
      present_value_(income_value(income_)) {}

double SiteValuer::operator()(Corner corner) const {
  constexpr double settlement_point = 0.5;  // A point that is not yet won counts half.
  PerResource new_income = evaluator_.expected_income(state_, {corner}, {});
  std::ranges::transform(new_income, income_, new_income.begin(), std::plus{});
  return settlement_point + income_value(new_income) - present_value_ +
         evaluator_.corner_bonus(state_, seat_, corner);
}

}  // namespace hexhold::bots
