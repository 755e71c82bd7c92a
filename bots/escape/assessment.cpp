#include "bots/escape/assessment.hpp"

#include <cmath>

#include "rules/escape/actions.hpp"

namespace hexhold::bots::escape_bot {
namespace {

using namespace escape;
using classic::Item;
using classic::rules;
using classic::supply_of;

/// No distance is measured beyond this many roads.
constexpr int max_distance = 6;
/// The team expects to draw this share of the deck before it has both manuals.
constexpr double share_to_draw = 0.75;

Goods price_of(const State& state, Item item) {
  return rules(state).prices(state, Seat{}, item).front();
}

/// A seat needs lumber and brick of its own, because gifts are possible only along joined roads.
double road_income_value(const PerResource& pips) {
  const double lumber = pips[index(Good::lumber)];
  const double brick = pips[index(Good::brick)];
  return std::sqrt(lumber) + std::sqrt(brick) + std::sqrt(std::min(lumber, brick));
}

int rolls_made_this_round(const State& state) {
  if (state.turn.number == 0) return 0;
  return static_cast<int>(state.turn.seat) + (classic::awaits_roll(state) ? 0 : 1);
}

int count_rolls_left(const State& state) {
  const int rounds = timetable(state).last_round - std::max(1, state.turn.round) + 1;
  return (rounds * state.setup.seats) - rolls_made_this_round(state);
}

int count_draws_left(const State& state) {
  return manuals_in_deck(state) > 0 ? state.deck.total() : 0;
}

}  // namespace

int manuals_in_deck(const State& state) {
  int count = 0;
  for (const Card manual : manuals) count += state.deck[manual];
  return count;
}

Assessment::Assessment(const State& state, const Parameters& parameters, const YieldTable& yields)
    : state_(state),
      parameters_(parameters),
      yields_(yields),
      open_(rules(state).open_corners(state)),
      berths_(escape::berths(state)),
      docked_(docked(state)),
      is_berth_settled_(state.buildings().meets(berths_)),
      rolls_left_(count_rolls_left(state)),
      draws_left_(count_draws_left(state)),
      urgency_(1 + (parameters.urgency *
                    std::pow(1.0 * state.turn.round / timetable(state).last_round, 2))),
      cards_per_pip_(parameters.future_income *
                     std::max(0.0, rolls_left_ - parameters.wasted_rolls) / 36) {
  const Teams teams = teams_of(state);
  // Joining n networks takes n - 1 links, and the team needs one more to reach a berth.
  team_count_ = static_cast<int>(teams.size());
  int to_berth = max_distance;
  for (const Seats seats : teams) {
    const Distances distances = distances_from(seats.front());
    for (const Seat seat : seats) {
      distances_[index(seat)] = distances;
      teams_[index(seat)] = seats;
    }
    missing_roads_ += distances.to_other_network * (1 - (1.0 / static_cast<double>(teams.size())));
    to_berth = std::min(to_berth, distances.to_berth);
  }
  missing_roads_ += to_berth;
  needed_ = cards_needed(missing_roads_);
  balance_resources();

  for (const Seats seats : teams) {
    double best = 0;
    double share = parameters_.site;
    for (std::size_t roads = 0; const Corners sites : distances_[index(seats.front())].sites) {
      const double gain = best_settlement_gain(sites);
      for (const Seat seat : seats) site_gains_[index(seat)][roads] = gain;
      ++roads;
      best = std::max(best, share * gain);
      share *= parameters_.road_discount;
    }
    position_value_ += best - parameters_.network;
  }
  position_value_ += (parameters_.hold * progress(state).stocked.size()) -
                     (parameters_.draw * draws_left_) - (parameters_.missing_road * missing_roads_);
  if (!is_berth_settled_) position_value_ -= urgency_ * parameters_.berth;
  if (docked_.empty()) position_value_ -= urgency_ * parameters_.ship_city;
}

// It walks outward from the member's road network, one road at a time.
Assessment::Distances Assessment::distances_from(Seat member) const {
  const Island& island = *state_.island;
  Corners frontier = network_of(state_, member);
  Corners reached = frontier;
  const Corners other_networks = (island.ends_of(state_.roads()) | state_.buildings()) - reached;
  const Corners free_berths = is_berth_settled_ ? Corners{} : berths_ & open_;

  Distances distances;
  for (std::size_t roads = 0; roads < max_distance; ++roads) {
    if (roads < distances.sites.size()) distances.sites[roads] = frontier & open_;
    const bool seeks_others = other_networks.any() && !reached.meets(other_networks);
    const bool seeks_berth = free_berths.any() && !reached.meets(free_berths);
    if (!seeks_others && !seeks_berth && roads + 1 >= distances.sites.size()) break;

    distances.to_other_network += seeks_others ? 1 : 0;
    distances.to_berth += seeks_berth ? 1 : 0;
    frontier = island.neighbours_of(frontier) - reached;
    reached |= frontier;
  }
  return distances;
}

PerResource Assessment::cards_needed(double roads) const {
  PerResource needed{};
  const auto add = [&](Item item, double count) {
    const Goods price = price_of(state_, item);
    for (const Good good : resources) needed[index(good)] += count * price[good];
  };
  add(Item::road, roads);
  add(Item::card, share_to_draw * draws_left_);
  if (!is_berth_settled_) add(Item::settlement, 1);
  if (docked_.empty()) add(Item::city, 1);
  for (const Good good : resources)
    if (!progress(state_).stocked.has(good)) needed[index(good)] += hold_size;
  return needed;
}

// A card is worth 1 while its resource falls short and `surplus` once it does not, with a slope
// between them as wide as the dice are uncertain.
void Assessment::balance_resources() {
  PerResource held{};
  PerResource coming{};
  for (const Seat seat : state_.seats()) {
    const PerResource pips = yields_.nominal_income(state_, seat);
    incomes_[index(seat)] = pips;
    const Goods rates = rules(state_).rates(state_, seat);
    const bool has_harbor = rates != Goods::of_each_resource(classic::bank_rate);
    const int harbor_rolls =
        (timetable(state_).harbors_fail - state_.turn.round) * state_.setup.seats;
    for (const Good good : resources) {
      held[index(good)] += state_[seat].hand[good];
      coming[index(good)] += cards_per_pip_ * pips[index(good)];
      if (has_harbor)
        position_value_ += parameters_.harbor * harbor_rolls * pips[index(good)] / 36 *
                           ((1.0 / rates[good]) - (1.0 / classic::bank_rate));
    }
    if (state_.turn.number == 0)
      position_value_ += parameters_.road_income * road_income_value(pips);
  }

  for (std::size_t i = 0; i < resources.size(); ++i) {
    const double spare = held[i] + coming[i] - needed_[i];
    spare_[i] = spare;
    const double doubt = parameters_.uncertainty * std::sqrt(1 + (10 * cards_per_pip_));
    const double odds_of_shortfall = std::exp(-spare / doubt);
    const double shortfall = doubt * std::log1p(odds_of_shortfall);
    shortfall_ += shortfall;
    position_value_ += (parameters_.surplus * spare) - ((1 - parameters_.surplus) * shortfall);
    card_values_[i] =
        std::lerp(parameters_.surplus, 1.0, odds_of_shortfall / (1 + odds_of_shortfall));
  }
}

double Assessment::value_of(const Goods& cards) const {
  double sum = 0;
  for (const Good good : resources) sum += cards[good] * card_values_[index(good)];
  return sum;
}

double Assessment::income_gain(Corner corner, Item building) const {
  double gain = 0;
  for (const Hex hex : (*state_.island)[corner].hexes) {
    const Tile& tile = state_.board[hex];
    const Payout& payout = yields_[tile];
    const int cards = building == Item::city ? payout.city - payout.settlement : payout.settlement;
    gain += tile.pips() * cards * card_values_[index(payout.resource)];
  }
  return cards_per_pip_ * gain;
}

// The first berth's price is in the balance already.
double Assessment::best_settlement_gain(Corners sites) const {
  const double price = value_of(price_of(state_, Item::settlement));
  double best = 0;
  for (const Corner corner : sites) {
    const bool first_berth = !is_berth_settled_ && berths_.has(corner);
    best = std::max(best, income_gain(corner, Item::settlement) +
                              (first_berth ? urgency_ * parameters_.berth : -price));
  }
  return best;
}

Assessment::Goals Assessment::goals(Seat seat) const {
  const Distances& distances = distances_[index(seat)];
  const Supply supply = supply_of(state_[seat]);
  const Goods city_price = price_of(state_, Item::city);

  double city = 0;
  for (const Corner corner : rules(state_).city_sites(state_, seat)) {
    const bool opens_ship = docked_.empty() && berths_.has(corner);
    city =
        std::max(city, income_gain(corner, Item::city) +
                           (opens_ship ? urgency_ * parameters_.ship_city : -value_of(city_price)));
  }
  Goals goals;
  if (city > 0) goals.push_back({city_price, city});
  if (supply.settlements > 0 && distances.sites[0].any())
    goals.push_back(
        {price_of(state_, Item::settlement), (1 - parameters_.site) * site_gain(seat, 0)});
  if (supply.roads > 0 && distances.to_other_network + distances.to_berth > 0)
    goals.push_back({price_of(state_, Item::road), parameters_.missing_road});
  if (draws_left_ > 0) goals.push_back({price_of(state_, Item::card), parameters_.draw});

  const double hold = parameters_.hold * (docked_.has(seat) ? 1 : parameters_.undocked_hold);
  for (const Good good : resources)
    if (state_[seat].hand[good] > 0 && !progress(state_).stocked.has(good))
      goals.push_back({Goods::of(good, hold_size), hold});
  return goals;
}

int Assessment::rolls_before(Seat seat) const {
  const int seats = state_.setup.seats;
  return (static_cast<int>(seat) + seats - rolls_made_this_round(state_)) % seats;
}

double Assessment::risk_of_seven(Seat seat) const {
  const int excess = state_[seat].hand.cards() - rules(state_).discard_limit(state_, seat).value();
  if (excess < 0) return 0;

  const int rolls = 1 + rolls_before(seat);
  return (1 - std::pow(5.0 / 6, rolls)) * (excess > 0 ? 1 : parameters_.at_limit);
}

double Assessment::hand_value(Seat seat) const {
  const Player& player = state_[seat];
  const Goals all = goals(seat);

  // Each card counts towards one goal, the most promising first. The last cards of a price count
  // most, which is what draws a resource together in one hand.
  double sum = 0;
  for (Goods left = player.hand; !left.empty();) {
    double best = 0;
    Goods saved;
    for (const Goal& goal : all) {
      const Goods part = left.part_of(goal.price);
      const double saved_share = 1.0 * part.cards() / goal.price.cards();
      const double value = goal.gain * ((parameters_.saving * saved_share * saved_share) +
                                        (saved_share < 1 ? 0 : parameters_.affordable));
      if (value > best) saved = part;
      best = std::max(best, value);
    }
    if (saved.empty()) break;
    sum += best;
    left -= saved;
  }

  const double loss = parameters_.discard * (sum + value_of(player.hand));
  const int unplayed = player.cards[Card::road_building] + player.cards[Card::year_of_plenty];
  return sum - (risk_of_seven(seat) * loss) + (parameters_.progress_card * unplayed);
}

}  // namespace hexhold::bots::escape_bot
