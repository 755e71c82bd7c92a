#include "bots/escape/outlook.hpp"

#include <cmath>

#include "rules/escape/actions.hpp"

namespace hexhold::bots {
namespace {

using namespace escape;
using classic::Item;
using classic::rules;
using classic::supply_of;

// Tuned by self-play. They matter only against each other.
namespace weight {
constexpr double hold = 220;            // stocked
constexpr double early_hold = 0.15;     // of that, as a goal when the game begins
constexpr double undocked_hold = 0.12;  // of that, to a seat that can't stock yet
constexpr double draw = 31;             // a card less to dig through
constexpr double berth = 36;            // the first settlement beside the starship
constexpr double early_berth = 0.93;    // of that, when the game begins
constexpr double ship_city = 220;
constexpr double joined = 750;         // one team fewer
constexpr double gap = 0.77;           // of that, for each road still to build
constexpr double pip = 0.073;          // for each roll that is left
constexpr double last_rolls = 21;      // too late for more income to be of use
constexpr double variety = 5.8;        // the root of each resource's pips
constexpr double road_makings = 1.5;   // a landing's own lumber and brick
constexpr double harbor = 0.1;         // of a pip, for each card that a rate saves
constexpr double site = 0.095;         // of what settling the best corner would bring
constexpr double second_site = 0.3;    // of the second best corner's share
constexpr double road_away = 0.6;      // for each road still to build
constexpr double saving = 0.2;         // of a goal's gain, as its cards come together
constexpr double ready = 0.13;         // of its gain, on top, once they have
constexpr double card = 0.39;          // in hand, of a resource that is not aboard yet
constexpr double spare_card = 0.14;    // of one that is
constexpr double progress_card = 1.2;  // unplayed
constexpr double discard = 0.74;       // the share of a hand's worth that a 7 takes
constexpr double discarded = 0.33;     // and for each card
constexpr double nearly_full = 0.21;   // of the risk of a 7, at the limit itself
constexpr double lumber = 0.88, brick = 1.1, wool = 0.83, grain = 1.2, ore = 1.7;
}  // namespace weight

constexpr int farthest_goal = 5;  // in roads
constexpr double least_horizon = 0.1;

double worth(Good good, double pips) {
  const std::array use{weight::lumber, weight::brick, weight::wool, weight::grain, weight::ore};
  return use[index(good)] * (pips + (weight::variety * std::sqrt(pips)));
}

void add_pips(const State& state, Corner corner, double share, Income& income) {
  for (const Hex hex : (*state.island)[corner].hexes)
    if (const auto resource = yield_of(state.board[hex].terrain))
      income[index(*resource)] += share * state.board[hex].pips();
}

/// Until the roads are joined, nobody can be given what a road takes.
double road_makings(const Income& income) {
  const double lumber = income[index(Good::lumber)];
  const double brick = income[index(Good::brick)];
  return std::sqrt(lumber) + std::sqrt(brick) + std::sqrt(std::min(lumber, brick));
}

/// The part of `price` that `hand` can pay.
Goods part_of(const Goods& price, const Goods& hand) {
  Goods part;
  for (const Good good : resources) part.add(good, std::min(price[good], hand[good]));
  return part;
}

double horizon_of(const State& state) {
  const int rolls_left = (timetable(state).last_round - state.turn.round) * state.setup.seats;
  return std::max(least_horizon, weight::pip * (rolls_left - weight::last_rolls));
}

}  // namespace

EscapeOutlook::EscapeOutlook(const State& state)
    : state_(&state),
      berths_(berths(state)),
      docked_(docked(state)),
      berth_settled_(state.buildings().meets(berths_)),
      time_gone_(1.0 * state.turn.round / timetable(state).last_round),
      horizon_(horizon_of(state)),
      manuals_in_deck_(state.deck[Card::library] + state.deck[Card::university] > 0) {
  count_income();
  for (const Seats seats : teams_of(state)) {
    Team team;
    survey(seats.front(), team);
    prospects_ -= weight::joined;
    for (const Seat seat : seats) team_of_[index(seat)] = team;
  }
}

// As one pool, since all will soon be joined.
void EscapeOutlook::count_income() {
  const State& state = *state_;
  for (const Seat seat : state.seats()) {
    Income own{};
    for (const Corner corner : state[seat].settlements) add_pips(state, corner, 1, own);
    for (const Corner corner : state[seat].cities) add_pips(state, corner, 2, own);

    const Goods rates = rules(state).rates(state, seat);
    for (const Good good : resources) {
      income_[index(good)] += own[index(good)];
      prospects_ += horizon_ * weight::harbor * own[index(good)] * ((4.0 / rates[good]) - 1);
    }
    if (state.turn.number == 0) prospects_ += weight::road_makings * road_makings(own);
  }
  for (const Good good : resources) prospects_ += horizon_ * worth(good, income_[index(good)]);
}

// Walks outward from a team's roads, one road at a time, to corners to settle and to other teams.
void EscapeOutlook::survey(Seat member, Team& team) {
  const State& state = *state_;
  const Island& island = *state.island;
  const Corners open = rules(state).open_corners(state);
  Corners frontier = network_of(state, member);
  Corners reached = frontier;
  const Corners strangers = (island.ends_of(state.roads()) | state.buildings()) - reached;

  double best = 0;
  double second = 0;
  double nearness = 0;  // of the nearest other team
  for (int roads = 0; roads <= farthest_goal; ++roads) {
    const double share = std::pow(weight::road_away, roads);
    for (const Corner corner : frontier& open) {
      const bool first_berth = !berth_settled_ && berths_.has(corner);
      const double gain = share * (yield_at(corner) + (first_berth ? berth_gain() : 0));
      second = std::max(second, std::min(best, gain));
      best = std::max(best, gain);
    }
    if (roads == 0) team.site = best;
    if (nearness == 0 && frontier.meets(strangers)) nearness = std::pow(weight::gap, roads);

    frontier = island.neighbours_of(frontier) - reached;
    reached |= frontier;
  }
  const double to_site = team.site > 0 ? 0 : weight::site * best * ((1 / weight::road_away) - 1);
  const double joining = weight::joined * nearness / 2;  // the other team counts the other half
  team.road = std::max(to_site, joining * ((1 / weight::gap) - 1));
  prospects_ += (weight::site * (best + (weight::second_site * second))) + joining;
}

double EscapeOutlook::yield_at(Corner corner) const {
  Income then = income_;
  add_pips(*state_, corner, 1, then);
  double gain = 0;
  for (const Good good : resources)
    if (const double now = income_[index(good)]; then[index(good)] > now)
      gain += worth(good, then[index(good)]) - worth(good, now);
  return horizon_ * gain;
}

double EscapeOutlook::berth_gain() const {
  return weight::berth * std::lerp(weight::early_berth, 1.0, time_gone_);
}

double EscapeOutlook::position() const {
  const double hold = weight::hold + (weight::card * hold_size);
  const int draws = manuals_in_deck_ ? state_->deck.total() : 0;
  return (hold * progress(*state_).stocked.size()) - (weight::draw * draws) +
         (berth_settled_ ? berth_gain() : 0) + (docked_.any() ? weight::ship_city : 0) + prospects_;
}

EscapeOutlook::Goals EscapeOutlook::goals(Seat seat) const {
  const State& state = *state_;
  const Team& team = team_of_[index(seat)];
  const Supply supply = supply_of(state[seat]);
  const auto price = [&](Item item) { return rules(state).prices(state, seat, item).front(); };

  double city = 0;
  for (const Corner corner : rules(state).city_sites(state, seat)) {
    const bool opens_ship = docked_.empty() && berths_.has(corner);
    city = std::max(city, yield_at(corner) + (opens_ship ? weight::ship_city : 0));
  }
  Goals goals{{price(Item::city), city}};
  if (supply.settlements > 0)
    goals.push_back({price(Item::settlement), (1 - weight::site) * team.site});
  if (supply.roads > 0) goals.push_back({price(Item::road), team.road});
  if (manuals_in_deck_) goals.push_back({price(Item::card), weight::draw});

  const double urgency = std::lerp(weight::early_hold, 1.0, time_gone_) *
                         (docked_.has(seat) ? 1 : weight::undocked_hold);
  const double hold = (weight::hold * urgency) + (weight::card * hold_size);
  for (const Good good : resources)
    if (!progress(state).stocked.has(good)) goals.push_back({Goods::of(good, hold_size), hold});
  return goals;
}

double EscapeOutlook::plain_worth(const Goods& cards) const {
  const Resources stocked = progress(*state_).stocked;
  double sum = 0;
  for (const Good good : resources)
    sum += cards[good] * (stocked.has(good) ? weight::spare_card : weight::card);
  return sum;
}

// Of having to discard before the seat can spend again, once the present turn is over.
double EscapeOutlook::risk_of_seven(Seat seat) const {
  const State& state = *state_;
  const int excess = state[seat].hand.cards() - rules(state).discard_limit(state, seat).value();
  if (excess < 0) return 0;

  const std::size_t seats = state.players.size();
  const std::size_t rolls = 1 + ((index(seat) + seats - index(state.turn.seat) - 1) % seats);
  return (1 - std::pow(5.0 / 6, rolls)) * (excess > 0 ? 1 : weight::nearly_full);
}

double EscapeOutlook::hand(Seat seat) const {
  const Player& player = (*state_)[seat];
  Goals all = goals(seat);
  for (Goal& goal : all) goal.gain -= plain_worth(goal.price);

  // Each card counts towards one goal, the most promising first. The last cards of a price count
  // most, which is what draws a resource together in one hand.
  double sum = plain_worth(player.hand);
  for (Goods left = player.hand; !left.empty();) {
    const auto promise = [&](const Goal& goal) {
      const double near = 1.0 * part_of(goal.price, left).cards() / goal.price.cards();
      return goal.gain * ((weight::saving * near * near) + (near < 1 ? 0 : weight::ready));
    };
    const Goal goal = std::ranges::max(all, {}, promise);
    if (promise(goal) <= 0) break;
    sum += promise(goal);
    left -= part_of(goal.price, left);
  }

  const double loss = (weight::discard * sum) + (weight::discarded * player.hand.cards());
  const int unplayed = player.cards[Card::road_building] + player.cards[Card::year_of_plenty];
  return sum - (risk_of_seven(seat) * loss) + (weight::progress_card * unplayed);
}

void EscapeOutlook::add_traits(Seat seat, Portrait& portrait) const {
  const State& state = *state_;
  const Resources stocked = progress(state).stocked;
  const int rolls_left =
      ((timetable(state).last_round - state.turn.round + 1) * state.setup.seats) -
      static_cast<int>(state.turn.seat);
  int fullest_hold = 0;
  double scarcest = 2 * hold_size;
  for (const Good good : resources) {
    if (stocked.has(good)) continue;
    fullest_hold = std::max(fullest_hold, state[seat].hand[good]);
    scarcest = std::min(scarcest, income_[index(good)]);
  }

  portrait.add(position() / 1000);
  portrait.add(hand(seat) / 50);
  portrait.add(rolls_left / 70.0);
  portrait.add(std::sqrt(std::max(0, rolls_left) / 70.0));
  portrait.add(stocked.size() / 5.0);
  portrait.add_flag(docked_.has(seat));
  portrait.add_flag(berth_settled_);
  portrait.add_flag(manuals_in_deck_);
  portrait.add((progress(state).team_count - 1) / 2.0);
  portrait.add(std::min(1.0, 1.0 * fullest_hold / hold_size));
  portrait.add(scarcest / hold_size);
}

}  // namespace hexhold::bots
