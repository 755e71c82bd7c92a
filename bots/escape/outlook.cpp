#include "bots/escape/outlook.hpp"

#include <cmath>

#include "rules/escape/actions.hpp"

namespace hexhold::bots::escape_bot {
namespace {

using namespace escape;
using classic::Item;
using classic::rules;
using classic::supply_of;

constexpr int farthest_goal = 6;  // in roads
/// The last of the two manuals lies about this far down the deck.
constexpr double dug_share = 0.75;

Goods price_of(const State& state, Item item) {
  return rules(state).prices(state, Seat{}, item).front();
}

Income pips_of(const State& state, Seat seat) {
  Income pips{};
  for (const Corner corner : state[seat].buildings())
    for (const Hex hex : (*state.island)[corner].hexes)
      if (const auto resource = yield_of(state.board[hex].terrain))
        pips[index(*resource)] +=
            state.board[hex].pips() * (state[seat].cities.has(corner) ? 2 : 1);
  return pips;
}

/// Until the roads are joined, nobody can be given what a road takes.
double road_makings(const Income& pips) {
  const double lumber = pips[index(Good::lumber)];
  const double brick = pips[index(Good::brick)];
  return std::sqrt(lumber) + std::sqrt(brick) + std::sqrt(std::min(lumber, brick));
}

int rolls_made_this_round(const State& state) {
  if (state.turn.number == 0) return 0;
  return static_cast<int>(state.turn.seat) + (classic::awaits_roll(state) ? 0 : 1);
}

int rolls_left(const State& state) {
  const int rounds = timetable(state).last_round - std::max(1, state.turn.round) + 1;
  return (rounds * state.setup.seats) - rolls_made_this_round(state);
}

int draws_left(const State& state) {
  return state.deck[Card::library] + state.deck[Card::university] > 0 ? state.deck.total() : 0;
}

}  // namespace

EscapeOutlook::EscapeOutlook(const State& state, const EscapeWeights& weights)
    : state_(state),
      weight_(weights),
      open_(rules(state).open_corners(state)),
      berths_(berths(state)),
      docked_(docked(state)),
      berth_settled_(state.buildings().meets(berths_)),
      rolls_left_(rolls_left(state)),
      draws_left_(draws_left(state)),
      urgency_(1 + (weights.urgency *
                    std::pow(1.0 * state.turn.round / timetable(state).last_round, 2))),
      cards_a_pip_(weights.income * std::max(0.0, rolls_left_ - weights.last_rolls) / 36) {
  const Teams teams = teams_of(state);
  double gaps = 0;
  int to_berth = farthest_goal;
  for (const Seats seats : teams) {
    const Team team = survey(seats.front());
    for (const Seat seat : seats) team_of_[index(seat)] = team;
    gaps += team.to_others * (1 - (1.0 / static_cast<double>(teams.size())));
    to_berth = std::min(to_berth, team.to_berth);
  }
  gaps += to_berth;
  draw_up_budget(needs(gaps));

  for (const Seats seats : teams) {
    double best = 0;
    for (double share = weight_.site; const Corners sites : team_of_[index(seats.front())].sites) {
      best = std::max(best, share * settlement_gain(sites));
      share *= weight_.road_away;
    }
    position_ += best - weight_.joined;
  }
  position_ += (weight_.hold * progress(state).stocked.size()) - (weight_.draw * draws_left_) -
               (weight_.gap * gaps);
  if (!berth_settled_) position_ -= urgency_ * weight_.berth;
  if (docked_.empty()) position_ -= urgency_ * weight_.ship_city;
}

// Walks outward from a team's roads, one road at a time.
EscapeOutlook::Team EscapeOutlook::survey(Seat member) const {
  const Island& island = *state_.island;
  Corners frontier = escape::network_of(state_, member);
  Corners reached = frontier;
  const Corners strangers = (island.ends_of(state_.roads()) | state_.buildings()) - reached;
  const Corners free_berths = berth_settled_ ? Corners{} : berths_ & open_;

  Team team;
  for (std::size_t roads = 0; roads < farthest_goal; ++roads) {
    if (roads < team.sites.size()) team.sites[roads] = frontier & open_;
    const bool seeks_others = strangers.any() && !reached.meets(strangers);
    const bool seeks_berth = free_berths.any() && !reached.meets(free_berths);
    if (!seeks_others && !seeks_berth && roads + 1 >= team.sites.size()) break;

    team.to_others += seeks_others ? 1 : 0;
    team.to_berth += seeks_berth ? 1 : 0;
    frontier = island.neighbours_of(frontier) - reached;
    reached |= frontier;
  }
  return team;
}

Income EscapeOutlook::needs(double roads) const {
  Income needed{};
  const auto add = [&](Item item, double count) {
    const Goods price = price_of(state_, item);
    for (const Good good : resources) needed[index(good)] += count * price[good];
  };
  add(Item::road, roads);
  add(Item::card, dug_share * draws_left_);
  if (!berth_settled_) add(Item::settlement, 1);
  if (docked_.empty()) add(Item::city, 1);
  for (const Good good : resources)
    if (!progress(state_).stocked.has(good)) needed[index(good)] += hold_size;
  return needed;
}

// A card is worth 1 while its resource falls short and `surplus` once it does not, with a slope
// between them as wide as the dice are uncertain.
void EscapeOutlook::draw_up_budget(const Income& needed) {
  Income held{};
  Income coming{};
  for (const Seat seat : state_.seats()) {
    const Income pips = pips_of(state_, seat);
    const Goods rates = rules(state_).rates(state_, seat);
    const bool has_harbor = rates != Goods::of_each_resource(4);
    const int harbor_rolls =
        (timetable(state_).harbors_fail - state_.turn.round) * state_.setup.seats;
    for (const Good good : resources) {
      held[index(good)] += state_[seat].hand[good];
      coming[index(good)] += cards_a_pip_ * pips[index(good)];
      if (has_harbor)
        position_ +=
            weight_.harbor * harbor_rolls * pips[index(good)] / 36 * ((1.0 / rates[good]) - 0.25);
    }
    if (state_.turn.number == 0) position_ += weight_.road_makings * road_makings(pips);
  }

  for (std::size_t i = 0; i < resources.size(); ++i) {
    const double spare = held[i] + coming[i] - needed[i];
    const double doubt = weight_.spread * std::sqrt(1 + (10 * cards_a_pip_));
    const double odds_short = std::exp(-spare / doubt);
    const double shortfall = doubt * std::log1p(odds_short);
    shortfall_ += shortfall;
    position_ += (weight_.surplus * spare) - ((1 - weight_.surplus) * shortfall);
    worth_[i] = std::lerp(weight_.surplus, 1.0, odds_short / (1 + odds_short));
  }
}

double EscapeOutlook::worth(const Goods& cards) const {
  double sum = 0;
  for (const Good good : resources) sum += cards[good] * worth_[index(good)];
  return sum;
}

double EscapeOutlook::yield_at(Corner corner) const {
  double gain = 0;
  for (const Hex hex : (*state_.island)[corner].hexes)
    if (const auto resource = yield_of(state_.board[hex].terrain))
      gain += state_.board[hex].pips() * worth_[index(*resource)];
  return cards_a_pip_ * gain;
}

// The first berth's price is in the budget already.
double EscapeOutlook::settlement_gain(Corners sites) const {
  const double price = worth(price_of(state_, Item::settlement));
  double best = 0;
  for (const Corner corner : sites) {
    const bool first_berth = !berth_settled_ && berths_.has(corner);
    best = std::max(best, yield_at(corner) + (first_berth ? urgency_ * weight_.berth : -price));
  }
  return best;
}

EscapeOutlook::Goals EscapeOutlook::goals(Seat seat) const {
  const Team& team = team_of_[index(seat)];
  const Supply supply = supply_of(state_[seat]);
  const Goods city_price = price_of(state_, Item::city);

  double city = 0;
  for (const Corner corner : rules(state_).city_sites(state_, seat)) {
    const bool opens_ship = docked_.empty() && berths_.has(corner);
    city = std::max(
        city, yield_at(corner) + (opens_ship ? urgency_ * weight_.ship_city : -worth(city_price)));
  }
  Goals goals;
  if (city > 0) goals.push_back({city_price, city});
  if (supply.settlements > 0 && team.sites[0].any())
    goals.push_back(
        {price_of(state_, Item::settlement), (1 - weight_.site) * settlement_gain(team.sites[0])});
  if (supply.roads > 0 && team.to_others + team.to_berth > 0)
    goals.push_back({price_of(state_, Item::road), weight_.gap});
  if (draws_left_ > 0) goals.push_back({price_of(state_, Item::card), weight_.draw});

  const double hold = weight_.hold * (docked_.has(seat) ? 1 : weight_.undocked_hold);
  for (const Good good : resources)
    if (state_[seat].hand[good] > 0 && !progress(state_).stocked.has(good))
      goals.push_back({Goods::of(good, hold_size), hold});
  return goals;
}

// Of having to discard before the seat can spend again, once the present turn is over.
double EscapeOutlook::risk_of_seven(Seat seat) const {
  const int excess = state_[seat].hand.cards() - rules(state_).discard_limit(state_, seat).value();
  if (excess < 0) return 0;

  const std::size_t seats = state_.players.size();
  const std::size_t rolls =
      1 + ((index(seat) + seats - index(rolls_made_this_round(state_))) % seats);
  return (1 - std::pow(5.0 / 6, rolls)) * (excess > 0 ? 1 : weight_.nearly_full);
}

double EscapeOutlook::hand(Seat seat) const {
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
      const double near = 1.0 * part.cards() / goal.price.cards();
      const double promise =
          goal.gain * ((weight_.saving * near * near) + (near < 1 ? 0 : weight_.ready));
      if (promise > best) saved = part;
      best = std::max(best, promise);
    }
    if (saved.empty()) break;
    sum += best;
    left -= saved;
  }

  const double loss = weight_.discard * (sum + worth(player.hand));
  const int unplayed = player.cards[Card::road_building] + player.cards[Card::year_of_plenty];
  return sum - (risk_of_seven(seat) * loss) + (weight_.progress_card * unplayed);
}

void EscapeOutlook::add_traits(Seat seat, Portrait& portrait) const {
  portrait.add(position_ / 20);
  portrait.add(shortfall_ / 10);
  portrait.add(hand(seat) / 3);
  portrait.add(rolls_left_ / 70.0);
  portrait.add(std::sqrt(std::max(0, rolls_left_) / 70.0));
  portrait.add(progress(state_).stocked.size() / 5.0);
  portrait.add_flag(docked_.has(seat));
  portrait.add_flag(berth_settled_);
  portrait.add(draws_left_ / 9.0);
  portrait.add((progress(state_).team_count - 1) / 2.0);
}

}  // namespace hexhold::bots::escape_bot
