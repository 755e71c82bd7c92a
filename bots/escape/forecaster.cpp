#include "bots/escape/forecaster.hpp"

#include <cmath>

#include "bots/escape/assessment.hpp"
#include "rules/escape/actions.hpp"

namespace hexhold::bots::escape_bot {
namespace {

using namespace escape;
using classic::Item;

constexpr Parameters trained_with;

struct TeamFacts {
  TeamFacts(const State& position, const YieldTable& yields)
      : state(position), assessment(position, trained_with, yields) {
    for (const Seat seat : state.seats()) {
      rates[index(seat)] = classic::rules(state).rates(state, seat);
      if (state[seat].settlements.empty() && state[seat].cities.empty()) ++yet_to_land;
    }
    for (const Good good : resources) spare += assessment.spare(good);
    for (const Item item : {Item::road, Item::settlement, Item::city, Item::card})
      prices[index(item)] = classic::rules(state).prices(state, Seat{}, item).front();
  }

  double rolls() const { return std::max(0, assessment.rolls_left()); }
  bool is_stocked(Good good) const { return progress(state).stocked.has(good); }
  /// The share of its cards that a seat holds, from 0 to 1.
  double saved(Seat seat, Item item) const {
    const Goods& price = prices[index(item)];
    return 1.0 * state[seat].hand.part_of(price).cards() / price.cards();
  }

  const State& state;
  Assessment assessment;
  std::array<Goods, max_seats> rates{};
  std::array<Goods, 4> prices{};  ///< by item
  int yet_to_land = 0;
  double spare = 0;  ///< of all the resources
};

/// Every part has these too.
constexpr auto team_table = std::to_array<Feature<TeamFacts>>({
    {"rolls_left", [](const TeamFacts& f) { return f.rolls() / 60; }},
    {"root_of_rolls_left", [](const TeamFacts& f) { return std::sqrt(f.rolls() / 60); }},
    {"last_rolls", [](const TeamFacts& f) { return std::max(0.0, 1 - (f.rolls() / 10)); }},
    {"four_seats", [](const TeamFacts& f) { return f.state.setup.seats - 3.0; }},
    {"yet_to_land", [](const TeamFacts& f) { return f.yet_to_land / 2.0; }},
    {"draws_left", [](const TeamFacts& f) { return f.assessment.draws_left() / 6.0; }},
    {"manuals_left", [](const TeamFacts& f) { return manuals_in_deck(f.state) / 2.0; }},
    {"networks_to_join", [](const TeamFacts& f) { return (f.assessment.teams() - 1) / 2.0; }},
    {"missing_roads", [](const TeamFacts& f) { return f.assessment.missing_roads() / 4; }},
    {"berth_settled", [](const TeamFacts& f) { return flag(f.assessment.is_berth_settled()); }},
    {"ship_open", [](const TeamFacts& f) { return flag(f.assessment.is_ship_open()); }},
    {"holds_stocked", [](const TeamFacts& f) { return progress(f.state).stocked.size() / 3.0; }},
    {"shortfall", [](const TeamFacts& f) { return f.assessment.shortfall() / 15; }},
    {"spare_cards", [](const TeamFacts& f) { return f.spare / 30; }},
});

struct ResourceFacts {
  ResourceFacts(const TeamFacts& team_facts, Good resource) : team(team_facts), good(resource) {
    const State& state = team.state;
    for (const Seat seat : state.seats()) {
      const int cards = state[seat].hand[good];
      const double own_pips = team.assessment.income(seat)[index(good)];
      held += cards;
      pips += own_pips;
      most_pips = std::max(most_pips, own_pips);
      traded_pips += own_pips / team.rates[index(seat)][good];
      second_pile = std::max(second_pile, std::min(pile, cards));
      if (cards > pile) keeper = seat;
      pile = std::max(pile, cards);
    }
    for (const Seat mate : team.assessment.team_of(keeper) - keeper) {
      const int gifts = std::min(gifts_a_turn, state[mate].hand[good]);
      giveable += gifts;
      if (team.assessment.rolls_before(mate) < team.assessment.rolls_before(keeper))
        given_in_time += gifts;
    }
  }

  /// Features about filling the hold are 0 once it is full.
  double if_wanted(double value) const { return team.is_stocked(good) ? 0 : value; }
  double share(int cards) const { return if_wanted(1.0 * std::min(cards, hold_size) / hold_size); }

  const TeamFacts& team;
  Good good;
  Seat keeper{};  ///< who holds the largest pile
  int held = 0, pile = 0, second_pile = 0;
  int giveable = 0, given_in_time = 0;  ///< to the keeper in one round, and before its turn
  double pips = 0, most_pips = 0, traded_pips = 0;
};

using R = ResourceFacts;
constexpr auto resource_table = std::to_array<Feature<R>>({
    {"stocked", [](const R& f) { return flag(f.team.is_stocked(f.good)); }},
    {"builds_roads", [](const R& f) { return 1.0 * f.team.prices[index(Item::road)][f.good]; }},
    {"builds_cities", [](const R& f) { return f.team.prices[index(Item::city)][f.good] / 2.0; }},
    {"held", [](const R& f) { return f.held / 6.0; }},
    {"income", [](const R& f) { return f.pips / 12; }},
    {"root_of_income", [](const R& f) { return std::sqrt(f.pips / 12); }},
    {"best_income", [](const R& f) { return f.most_pips / 8; }},
    {"tradeable_income", [](const R& f) { return f.traded_pips / 4; }},
    {"to_come", [](const R& f) { return f.pips * f.team.rolls() / 36 / 16; }},
    {"needed", [](const R& f) { return f.team.assessment.needed(f.good) / 10; }},
    {"spare", [](const R& f) { return f.team.assessment.spare(f.good) / 10; }},
    {"lacking", [](const R& f) { return std::max(0.0, -f.team.assessment.spare(f.good)) / 5; }},
    {"card_value", [](const R& f) { return f.team.assessment.value_of(Goods::of(f.good)); }},
    {"threatened", [](const R& f) { return flag(progress(f.team.state).disaster == f.good); }},
    {"share_held", [](const R& f) { return f.share(f.held); }},
    {"pile", [](const R& f) { return f.share(f.pile); }},
    {"second_pile", [](const R& f) { return 2 * f.share(f.second_pile); }},
    {"pile_in_a_round", [](const R& f) { return f.share(f.pile + f.giveable); }},
    {"pile_by_keepers_turn", [](const R& f) { return f.share(f.pile + f.given_in_time); }},
    {"full_by_keepers_turn",
     [](const R& f) { return f.if_wanted(flag(f.pile + f.given_in_time >= hold_size)); }},
    {"docked_pile",
     [](const R& f) { return f.team.assessment.is_docked(f.keeper) ? f.share(f.pile) : 0; }},
    {"keepers_wait",
     [](const R& f) { return f.share(f.pile) * f.team.assessment.rolls_before(f.keeper) / 3; }},
    {"keepers_other_cards",
     [](const R& f) {
       return f.share(f.pile) * (f.team.state[f.keeper].hand.cards() - f.pile) / 2;
     }},
    {"keepers_income",
     [](const R& f) {
       return f.share(f.pile) * f.team.assessment.income(f.keeper)[index(f.good)] / 5;
     }},
});

struct SeatFacts {
  SeatFacts(const TeamFacts& team_facts, Seat own_seat)
      : team(team_facts),
        assessment(team.assessment),
        seat(own_seat),
        player(team.state[seat]),
        distances(assessment.distances(seat)),
        rolls(1 + assessment.rolls_before(seat)),
        excess(player.hand.cards() -
               classic::rules(team.state).discard_limit(team.state, seat).value()) {
    for (const Good good : resources) {
      const int cards = player.hand[good];
      const int rate = team.rates[index(seat)][good];
      pips += income(good);
      if (!team.is_stocked(good)) pile = std::max(pile, cards);
      if (assessment.spare(good) > 0)
        for_bank = std::max(for_bank, 1.0 * std::min(cards, rate) / rate);
    }
    if (classic::supply_of(player).cities > 0)
      for (const Corner corner : player.settlements)
        city_gain = std::max(city_gain, assessment.income_gain(corner, Item::city));
    opens_ship = !assessment.is_ship_open() && player.settlements.meets(assessment.berths());
  }

  double income(Good good) const { return assessment.income(seat)[index(good)]; }
  double saved(Item item) const { return team.saved(seat, item); }
  /// The last cards of a price count most.
  double near(Item item) const { return saved(item) * saved(item) * saved(item); }
  double site(std::size_t roads) const { return assessment.site_gain(seat, roads) / 10; }
  bool can_settle() const { return distances.sites[0].any(); }

  const TeamFacts& team;
  const Assessment& assessment;
  Seat seat;
  const Player& player;
  const Assessment::Distances& distances;
  int rolls;   ///< until it can spend again
  int excess;  ///< over the discard limit
  int pile = 0;
  double pips = 0, for_bank = 0, city_gain = 0;
  bool opens_ship = false;
};

using S = SeatFacts;
constexpr auto seat_table = std::to_array<Feature<S>>({
    {"wait", [](const S& f) { return f.rolls / 3.0; }},
    {"rolls_next", [](const S& f) { return flag(f.rolls == 1); }},
    {"has_no_turn_left", [](const S& f) { return flag(f.rolls > f.team.rolls()); }},
    {"cards", [](const S& f) { return f.player.hand.cards() / 6.0; }},
    {"cards_at_risk",
     [](const S& f) { return f.excess > 0 ? f.rolls * f.player.hand.cards() / 20.0 : 0; }},
    {"over_limit", [](const S& f) { return flag(f.excess > 0); }},
    {"nearing_limit",
     [](const S& f) {
       return std::clamp(f.excess + 1 + ((f.rolls - 1) * f.pips / 36), 0.0, 2.0) * (f.rolls - 1) /
              4;
     }},
    {"income", [](const S& f) { return f.pips / 20; }},
    {"road_income",
     [](const S& f) { return std::min(f.income(Good::lumber), f.income(Good::brick)) / 3; }},
    {"lumber_and_brick_income",
     [](const S& f) { return (f.income(Good::lumber) + f.income(Good::brick)) / 8; }},
    {"city_income",
     [](const S& f) { return std::min(f.income(Good::ore) / 3, f.income(Good::grain) / 2) / 2; }},
    {"hand_value", [](const S& f) { return f.assessment.hand_value(f.seat) / 2; }},
    {"cards_value", [](const S& f) { return f.assessment.value_of(f.player.hand) / 4; }},
    {"docked", [](const S& f) { return flag(f.assessment.is_docked(f.seat)); }},
    {"mates", [](const S& f) { return (f.assessment.team_of(f.seat).size() - 1) / 2.0; }},
    {"roads_to_others", [](const S& f) { return f.distances.to_other_network / 2.0; }},
    {"roads_to_berth", [](const S& f) { return f.distances.to_berth / 2.0; }},
    {"site_in_reach", [](const S& f) { return f.site(0); }},
    {"site_1_road_away", [](const S& f) { return f.site(1); }},
    {"site_2_roads_away", [](const S& f) { return f.site(2); }},
    {"city_gain", [](const S& f) { return f.city_gain / 10; }},
    {"opens_ship", [](const S& f) { return flag(f.opens_ship); }},
    {"saved_to_open_ship", [](const S& f) { return f.opens_ship ? f.saved(Item::city) : 0; }},
    {"near_opening_ship", [](const S& f) { return f.opens_ship ? f.near(Item::city) : 0; }},
    {"near_city", [](const S& f) { return f.near(Item::city) * f.city_gain / 5; }},
    {"saved_for_settlement", [](const S& f) { return f.saved(Item::settlement); }},
    {"near_settlement", [](const S& f) { return 2 * f.near(Item::settlement) * f.site(0); }},
    {"near_berth",
     [](const S& f) {
       return f.can_settle() && f.distances.to_berth == 0 && !f.assessment.is_berth_settled()
                  ? f.near(Item::settlement)
                  : 0;
     }},
    {"near_road", [](const S& f) { return f.near(Item::road); }},
    {"near_card",
     [](const S& f) { return f.assessment.draws_left() > 0 ? f.near(Item::card) : 0; }},
    {"near_bank_trade", [](const S& f) { return f.for_bank * f.for_bank; }},
    {"pile", [](const S& f) { return std::min(f.pile, hold_size) / 6.0; }},
    {"road_building_cards", [](const S& f) { return 1.0 * f.player.cards[Card::road_building]; }},
    {"year_of_plenty_cards", [](const S& f) { return 1.0 * f.player.cards[Card::year_of_plenty]; }},
});

template <class Table>
std::vector<std::string> names_with_teams(const std::string& kind, const Table& table) {
  std::vector<std::string> names;
  names.reserve(std::size(team_table) + std::size(table));
  for (const auto& feature : team_table) names.push_back("team." + std::string{feature.name});
  for (const auto& feature : table) names.push_back(kind + "." + std::string{feature.name});
  return names;
}

}  // namespace

std::vector<std::vector<std::string>> EscapeForecaster::feature_names() const {
  return {names_with_teams("resource", resource_table), names_with_teams("seat", seat_table)};
}

Forecaster::Parts EscapeForecaster::describe(const State& state) const {
  const TeamFacts team{state, evaluator_.yields()};
  Part part{};
  compute<team_table>(team, part.features);
  const std::span own = std::span{part.features}.subspan(team_table.size());

  Parts parts;
  for (const Good good : resources) {
    compute<resource_table>(ResourceFacts{team, good}, own);
    parts.push_back(part);
  }
  ++part.kind;
  for (const Seat seat : state.seats()) {
    compute<seat_table>(SeatFacts{team, seat}, own);
    parts.push_back(part);
  }
  return parts;
}

double EscapeForecaster::result(const State& end) const {
  constexpr double share_for_loss = 0.6;
  const double fitness = evaluator_.fitness(end);
  return fitness < 1 ? share_for_loss * fitness : fitness;
}

}  // namespace hexhold::bots::escape_bot
