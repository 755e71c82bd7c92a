#include "bots/classic/features.hpp"

#include "bots/classic/facts.hpp"

// The divisors only scale each feature to about 0 to 1. They belong to the trained weights, and
// must not follow a change in the rules.
namespace hexhold::bots::classic_bot {
namespace {

double needs_under(int points, const Facts& f) {
  return std::clamp(points - f.points_needed, 0.0, 2.0) / 2;
}

double pips(const Facts& f, Good resource) { return f.income[index(resource)]; }

template <Good Resource>
double income(const Facts& f) {
  return pips(f, Resource) / 10;
}

template <Good Resource>
double has_income(const Facts& f) {
  return std::min(pips(f, Resource), 4.0) / 4;
}

/// The lowest income among some resources.
double scarcest(const Facts& f, std::initializer_list<Good> needed) {
  return pips(f, std::ranges::min(needed, {}, [&](Good resource) { return pips(f, resource); }));
}

double harbor_discounts(const Facts& f) {
  return (Goods::of_each_resource(classic::bank_rate) - f.rates).cards() / 5.0;
}

template <Good Resource>
double held(const Facts& f) {
  return std::min(f.player.hand[Resource], 8) / 4.0;
}

template <Good Resource>
double holds(const Facts& f) {
  return flag(f.player.hand[Resource] > 0);
}

double cards_at_risk(const Facts& f) {
  return f.cards_over_limit > 0 ? std::min(f.player.hand.cards(), 16) / 8.0 : 0;
}

/// It falls from 1 when no card is missing to 0 when `cards` are.
double within(int cards, int missing) { return 1.0 * std::max(0, cards - missing) / cards; }

double saved_for_settlement_after_road(const Facts& f) {
  const bool needs_one_road = f.sites[0].empty() && f.sites[1].any();
  return needs_one_road ? (4 - f.cards_short_of(classic::Item::settlement)) / 4.0 : 0;
}

double rounds_played(const Facts& f) {
  return std::min(1.5, f.shared.turns_played / (25.0 * f.state.setup.seats));
}

constexpr auto feature_table = std::to_array<Feature<Facts>>({
    // Points and pieces.
    {"points", [](const Facts& f) { return 1 - (f.points_needed / 8); }},
    {"needs_under_2_points", [](const Facts& f) { return needs_under(2, f); }},
    {"needs_under_3_points", [](const Facts& f) { return needs_under(3, f); }},
    {"needs_under_5_points", [](const Facts& f) { return needs_under(5, f); }},
    {"hidden_points", [](const Facts& f) { return f.hidden_points / 2; }},
    {"settlements", [](const Facts& f) { return f.player.settlements.size() / 5.0; }},
    {"cities", [](const Facts& f) { return f.player.cities.size() / 4.0; }},
    {"roads",
     [](const Facts& f) { return 1 - (1.0 * f.supply.roads / classic::full_supply.roads); }},
    {"no_settlements_left", [](const Facts& f) { return flag(f.supply.settlements == 0); }},
    {"no_cities_left", [](const Facts& f) { return flag(f.supply.cities == 0); }},

    // Income.
    {"lumber_income", income<Good::lumber>},
    {"has_lumber_income", has_income<Good::lumber>},
    {"brick_income", income<Good::brick>},
    {"has_brick_income", has_income<Good::brick>},
    {"wool_income", income<Good::wool>},
    {"has_wool_income", has_income<Good::wool>},
    {"grain_income", income<Good::grain>},
    {"has_grain_income", has_income<Good::grain>},
    {"ore_income", income<Good::ore>},
    {"has_ore_income", has_income<Good::ore>},
    {"city_income",
     [](const Facts& f) { return std::min(pips(f, Good::ore) / 3, pips(f, Good::grain) / 2) / 4; }},
    {"road_income", [](const Facts& f) { return scarcest(f, {Good::lumber, Good::brick}) / 6; }},
    {"settlement_income",
     [](const Facts& f) {
       return scarcest(f, {Good::lumber, Good::brick, Good::wool, Good::grain}) / 4;
     }},
    {"card_income",
     [](const Facts& f) { return scarcest(f, {Good::wool, Good::grain, Good::ore}) / 6; }},
    {"tradeable_income", [](const Facts& f) { return f.tradeable_income() / 12; }},
    {"harbor_discounts", harbor_discounts},
    {"blocked_income", [](const Facts& f) { return f.blocked_income / 4; }},
    {"corner_bonuses", [](const Facts& f) { return f.corner_bonuses; }},

    // Cards in hand.
    {"lumber_held", held<Good::lumber>},
    {"holds_lumber", holds<Good::lumber>},
    {"brick_held", held<Good::brick>},
    {"holds_brick", holds<Good::brick>},
    {"wool_held", held<Good::wool>},
    {"holds_wool", holds<Good::wool>},
    {"grain_held", held<Good::grain>},
    {"holds_grain", holds<Good::grain>},
    {"ore_held", held<Good::ore>},
    {"holds_ore", holds<Good::ore>},
    {"near_discard_limit",
     [](const Facts& f) { return std::clamp(f.cards_over_limit + 2, 0, 2) / 2.0; }},
    {"cards_at_risk", cards_at_risk},
    {"saved_for_city", [](const Facts& f) { return within(4, f.short_of_city); }},
    {"can_almost_buy_city", [](const Facts& f) { return within(2, f.short_of_city); }},
    {"saved_for_settlement", [](const Facts& f) { return within(4, f.short_of_settlement); }},
    {"can_almost_buy_settlement", [](const Facts& f) { return within(2, f.short_of_settlement); }},
    {"saved_for_road", [](const Facts& f) { return within(4, f.short_of_road); }},
    {"can_almost_buy_road", [](const Facts& f) { return within(2, f.short_of_road); }},
    {"saved_for_card", [](const Facts& f) { return within(4, f.short_of_card); }},
    {"can_almost_buy_card", [](const Facts& f) { return within(2, f.short_of_card); }},
    {"saved_for_settlement_after_road", saved_for_settlement_after_road},
    {"road_building_cards", [](const Facts& f) { return f.held(Card::road_building); }},
    {"year_of_plenty_cards", [](const Facts& f) { return f.held(Card::year_of_plenty); }},
    {"monopoly_cards", [](const Facts& f) { return f.held(Card::monopoly); }},

    // Room to expand.
    {"best_site_in_reach", [](const Facts& f) { return f.best_site(f.sites[0]); }},
    {"sites_in_reach", [](const Facts& f) { return std::min(f.sites[0].size(), 4) / 3.0; }},
    {"best_site_1_road_away", [](const Facts& f) { return f.best_site(f.sites[1]); }},
    {"sites_1_road_away", [](const Facts& f) { return std::min(f.sites[1].size(), 4) / 3.0; }},
    {"best_site_2_roads_away", [](const Facts& f) { return f.best_site(f.sites[2]); }},
    {"sites_2_roads_away", [](const Facts& f) { return std::min(f.sites[2].size(), 4) / 3.0; }},
    {"best_uncontested_site", [](const Facts& f) { return f.best_site(f.uncontested_sites()); }},
    {"best_harbor_site",
     [](const Facts& f) { return f.best_harbor_saving(f.sites[0] | f.sites[1]) / 3; }},
    {"best_city_site", [](const Facts& f) { return f.best_site(f.player.settlements); }},

    // Longest Road and Largest Army.
    {"has_longest_road", [](const Facts& f) { return flag(f.state.longest_road == f.seat); }},
    {"near_longest_road", [](const Facts& f) { return std::clamp(f.road_lead + 4, 0, 4) / 4.0; }},
    {"road_lead", [](const Facts& f) { return std::clamp(f.road_lead, 0, 3) / 3.0; }},
    {"has_largest_army", [](const Facts& f) { return flag(f.state.largest_army == f.seat); }},
    {"army_lead", [](const Facts& f) { return std::clamp(f.army_lead + 3, 0, 5) / 3.0; }},
    {"army_lead_with_hand",
     [](const Facts& f) { return std::clamp(f.army_lead + f.knights_held + 2, 0.0, 4.0) / 3; }},
    {"knight_cards", [](const Facts& f) { return std::min(f.knights_held, 4.0) / 2; }},
    {"holds_knight", [](const Facts& f) { return std::min(f.knights_held, 1.0); }},

    // The turn order and the stage of the game.
    {"turns_until_roll",
     [](const Facts& f) { return 1.0 * f.turns_until_roll / f.state.setup.seats; }},
    {"rolls_next", [](const Facts& f) { return flag(f.turns_until_roll == 0); }},
    {"in_set_up", [](const Facts& f) { return flag(f.state.turn.number == 0); }},
    {"seats", [](const Facts& f) { return (f.state.setup.seats - 4) / 2.0; }},
    {"rounds_played", rounds_played},
    {"deck_size", [](const Facts& f) { return f.state.deck.total() / 25.0; }},
});

void extract(const State& state, const Evaluator& evaluator, FeatureWriter out) {
  const SharedFacts shared{state, evaluator};
  for (const Seat seat : out.seats())
    out.write<feature_table>(seat, Facts{state, evaluator, shared, seat});
}

}  // namespace

FeatureBlock feature_block() { return {"classic", names_in(feature_table), extract}; }

}  // namespace hexhold::bots::classic_bot
