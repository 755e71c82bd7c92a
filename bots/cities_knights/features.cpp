#include "bots/cities_knights/features.hpp"

#include "bots/cities_knights/hand.hpp"
#include "bots/cities_knights/invasion.hpp"
#include "bots/cities_knights/tracks.hpp"

namespace hexhold::bots::cities_knights_bot {
namespace {

using namespace cities_knights;

struct Facts {
  const State& state;
  Seat seat;
  const Holdings& holdings;
  const Invasion& invasion;
  PerTrack income;
};

template <Track Of>
double track_income(const Facts& f) {
  return f.income[index(Of)] / 8;
}

template <Track Of>
double track_level(const Facts& f) {
  return f.holdings.level(Of) / 4.0;
}

double savings(const Facts& f) {
  double sum = 0;
  for (const Track track : tracks) sum += savings_value(f.state, f.seat, track);
  return sum;
}

double commodities_held(const Facts& f) {
  int sum = 0;
  for (const Good good : commodities) sum += f.state[f.seat].hand[good];
  return std::min(sum, 10) / 5.0;
}

double knight_strength(const Facts& f) {
  int sum = 0;
  for (const Knight& knight : f.holdings.knights) sum += knight.strength;
  return sum / 5.0;
}

double has_merchant(const Facts& f) {
  const auto& merchant = expansion(f.state).merchant;
  return flag(merchant && merchant->seat == f.seat);
}

constexpr auto feature_table = std::to_array<Feature<Facts>>({
    {"paper_income", track_income<Track::science>},
    {"cloth_income", track_income<Track::trade>},
    {"coin_income", track_income<Track::politics>},
    {"science", track_level<Track::science>},
    {"trade", track_level<Track::trade>},
    {"politics", track_level<Track::politics>},
    {"aqueduct", [](const Facts& f) { return flag(has_ability(f.holdings, Track::science)); }},
    {"levels", [](const Facts& f) { return levels_value(f.state, f.seat) / 3; }},
    {"metropolises", [](const Facts& f) { return metropolises_of(f.state, f.seat) / 2.0; }},
    {"savings", savings},
    {"commodities_held", commodities_held},
    {"progress_cards", [](const Facts& f) { return progress_cards_value(f.state[f.seat].cards); }},
    {"merchant", has_merchant},
    {"no_city", [](const Facts& f) { return flag(f.state[f.seat].cities.empty()); }},
    {"walls", [](const Facts& f) { return static_cast<double>(f.holdings.walls.size()) / 3; }},
    {"knight_strength", knight_strength},
    {"defence", [](const Facts& f) { return defence_of(f.state, f.seat) / 4.0; }},
    {"invasion", [](const Facts& f) { return f.invasion.value(f.seat); }},
    {"expected_invasion", [](const Facts& f) { return f.invasion.expected_value(f.seat); }},
});

void extract(const State& state, const Evaluator& evaluator, FeatureWriter out) {
  const Invasion invasion{state};
  for (const Seat seat : out.seats())
    out.write<feature_table>(seat, Facts{state, seat, expansion(state)[seat], invasion,
                                         commodity_income(evaluator, state, seat)});
}

}  // namespace

FeatureBlock feature_block() { return {"cities_knights", names_in(feature_table), extract}; }

}  // namespace hexhold::bots::cities_knights_bot
