#include "bots/thermonuclear/features.hpp"

#include "bots/classic/facts.hpp"
#include "bots/thermonuclear/evaluator.hpp"
#include "rules/thermonuclear/actions.hpp"

namespace hexhold::bots::thermonuclear_bot {
namespace {

using namespace thermonuclear;

/// What is the same for all seats.
struct Battlefield {
  explicit Battlefield(const State& state);

  Hexes inland;                ///< The hexes that the next flood spares,
  Corners dry;                 ///< their corners,
  Corners dry_twice;           ///< and the corners that a second flood spares too.
  double flood_threat;         ///< It rises to 1 when one more strike brings the flood.
  double land;                 ///< The share of the hexes that have not sunk.
  double fallout;              ///< The share of the numbered hexes that are irradiated.
  bool is_card_spent = false;  ///< The Thermonuclear Missile has been fired.
  int missiles = 0;
  Corners buildings;
  Corners beside_terrorist;
  Seats survivors;
};

Battlefield::Battlefield(const State& state)
    : buildings(state.buildings()), survivors(thermonuclear::survivors(state)) {
  const Board& board = state.board;
  const Island& island = *state.island;
  const Climate climate = climate_of(state);
  inland = board.land() - climate.coast;
  dry = island.corners_of(inland);
  dry_twice = island.corners_of(inland - island.shore_of(inland));
  flood_threat = 2.0 / (1 + std::max(1, climate.flood_at - climate.irradiated.size()));
  land = 1.0 * board.land().size() / island.hexes().size();
  fallout = 1.0 * climate.irradiated.size() / std::max(1, board.numbered().size());
  if (board.robber) beside_terrorist = island[*board.robber].corners;
  for (const Seat seat : state.playing) missiles += state[seat].hand[missile];
  for (const Seat seat : state.seats())
    is_card_spent = is_card_spent || state[seat].played[thermonuclear_card] > 0;
}

struct Facts {
  int points_on(const Corners& corners) const { return points_of(player, corners); }
  static int points_of(const Player& player, const Corners& corners) {
    return (player.settlements & corners).size() + (2 * (player.cities & corners).size());
  }
  int missiles() const { return player.hand[missile]; }
  int rival_missiles() const { return field.missiles - missiles(); }

  const State& state;
  const Battlefield& field;
  Seat seat;
  const Player& player;
  int margin;               ///< See `winning_margin`.
  int dry_lead = 0;         ///< over the best rival, in the points of buildings that a flood spares
  int dry_income = 0;       ///< in 36 rolls, from the hexes that a flood spares
  int dry_grain = 0;        ///< the part of it that a city needs most
  int most_at_one_hex = 0;  ///< of the seat's buildings, which one missile would all threaten
};

Facts facts_of(const State& state, const Battlefield& field, Seat seat) {
  Facts facts{state, field, seat, state[seat], winning_margin(state, seat)};
  int best_rival = 0;
  for (const Seat rival : state.playing - seat)
    best_rival = std::max(best_rival, Facts::points_of(state[rival], field.dry));
  facts.dry_lead = facts.points_on(field.dry) - best_rival;

  const Corners buildings = facts.player.buildings();
  for (const Hex hex : state.island->hexes_at(buildings) & state.board.land()) {
    const Corners& corners = (*state.island)[hex].corners;
    facts.most_at_one_hex = std::max(facts.most_at_one_hex, (buildings & corners).size());
    if (!field.inland.has(hex)) continue;
    const int income = state.board[hex].pips() * facts.points_on(corners);
    facts.dry_income += income;
    if (state.board[hex].terrain == Terrain::fields) facts.dry_grain += income;
  }
  return facts;
}

double dry_lead(const Facts& f) { return std::clamp(f.dry_lead, -4, 4) / 3.0; }
double dry_points(const Facts& f) { return f.points_on(f.field.dry) / 4.0; }
bool has_declared_with_lead(const Facts& f) {
  return f.margin >= 0 && war(f.state).declared.has(f.seat);
}
double missile_cards(const Facts& f) {
  return classic_bot::cards_held(f.state, f.seat, thermonuclear_card);
}

constexpr auto feature_table = std::to_array<Feature<Facts>>({
    // The lead.
    {"lead", [](const Facts& f) { return std::clamp(f.margin + 6, 0, 10) / 6.0; }},
    {"winning_lead", [](const Facts& f) { return std::clamp(f.margin + 1, 0, 4) / 2.0; }},
    {"declared_with_lead", [](const Facts& f) { return flag(has_declared_with_lead(f)); }},
    {"missiles_against_lead",
     [](const Facts& f) { return f.margin >= 0 ? std::min(f.rival_missiles(), 6) / 3.0 : 0; }},

    // Weapons and targets.
    {"missiles", [](const Facts& f) { return f.missiles() / 3.0; }},
    {"holds_missile", [](const Facts& f) { return flag(f.missiles() > 0); }},
    {"rival_missiles", [](const Facts& f) { return f.rival_missiles() / 6.0; }},
    {"missile_cards", missile_cards},
    {"missile_card_spent", [](const Facts& f) { return flag(f.field.is_card_spent); }},
    {"no_buildings", [](const Facts& f) { return flag(f.player.buildings().empty()); }},
    {"rival_buildings",
     [](const Facts& f) { return (f.field.buildings - f.player.buildings()).size() / 15.0; }},
    {"surviving_rivals", [](const Facts& f) { return (f.field.survivors - f.seat).size() / 3.0; }},
    {"most_at_one_hex", [](const Facts& f) { return f.most_at_one_hex / 3.0; }},
    {"beside_terrorist",
     [](const Facts& f) { return flag(f.player.buildings().meets(f.field.beside_terrorist)); }},

    // The climate. Most wars come to a flood, which leaves only what was built inland.
    {"land", [](const Facts& f) { return f.field.land; }},
    {"last_land", [](const Facts& f) { return flag(f.field.inland.empty()); }},
    {"fallout", [](const Facts& f) { return 2 * f.field.fallout; }},
    {"flood_threat", [](const Facts& f) { return f.field.flood_threat; }},
    {"dry_points", dry_points},
    {"no_dry_points", [](const Facts& f) { return flag(f.points_on(f.field.dry) == 0); }},
    {"dry_lead", dry_lead},
    {"dry_lead_near_flood", [](const Facts& f) { return dry_lead(f) * f.field.flood_threat; }},
    {"dry_lead_with_missile_card", [](const Facts& f) { return dry_lead(f) * missile_cards(f); }},
    {"dry_income", [](const Facts& f) { return f.dry_income / 25.0; }},
    {"dry_grain_income", [](const Facts& f) { return std::min(f.dry_grain, 10) / 8.0; }},
    {"twice_dry_points", [](const Facts& f) { return f.points_on(f.field.dry_twice) / 3.0; }},
});

void extract(const State& state, const Evaluator& /*evaluator*/, FeatureWriter out) {
  const Battlefield field{state};
  for (const Seat seat : out.seats()) out.write<feature_table>(seat, facts_of(state, field, seat));
}

}  // namespace

FeatureBlock feature_block() { return {"thermonuclear", names_in(feature_table), extract}; }

}  // namespace hexhold::bots::thermonuclear_bot
