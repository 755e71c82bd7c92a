#include "bots/thermonuclear/features.hpp"

#include "bots/classic/facts.hpp"
#include "bots/thermonuclear/evaluator.hpp"
#include "rules/thermonuclear/actions.hpp"

namespace hexhold::bots::thermonuclear_bot {
namespace {

using namespace thermonuclear;

struct Facts {
  int margin;  ///< See `winning_margin`.
  bool has_declared;
  int missiles, rival_missiles;
  double missile_cards;
  int buildings, rival_buildings;
  bool is_beside_terrorist;
  double land;     ///< The share of the hexes that have not sunk.
  double fallout;  ///< The share of the numbered hexes that are irradiated.
};

constexpr auto feature_table = std::to_array<Feature<Facts>>({
    {"lead", [](const Facts& f) { return std::clamp(f.margin + 6, 0, 10) / 6.0; }},
    {"winning_lead", [](const Facts& f) { return std::clamp(f.margin + 1, 0, 4) / 2.0; }},
    {"declared_with_lead", [](const Facts& f) { return flag(f.margin >= 0 && f.has_declared); }},
    {"missiles", [](const Facts& f) { return f.missiles / 3.0; }},
    {"rival_missiles", [](const Facts& f) { return f.rival_missiles / 6.0; }},
    {"missile_cards", [](const Facts& f) { return f.missile_cards; }},
    {"land", [](const Facts& f) { return f.land; }},
    {"fallout", [](const Facts& f) { return 2 * f.fallout; }},
    {"no_buildings", [](const Facts& f) { return flag(f.buildings == 0); }},
    {"rival_buildings", [](const Facts& f) { return f.rival_buildings / 15.0; }},
    {"beside_terrorist", [](const Facts& f) { return flag(f.is_beside_terrorist); }},
});

void extract(const State& state, const Evaluator& /*evaluator*/, FeatureWriter out) {
  const Board& board = state.board;
  const double land = 1.0 * board.land().size() / state.island->hexes().size();
  const double fallout = 1.0 * war(state).irradiated.size() / std::max(1, board.numbered().size());
  const Corners beside_terrorist =
      board.robber ? (*state.island)[*board.robber].corners : Corners{};
  const Corners all_buildings = state.buildings();
  int all_missiles = 0;
  for (const Seat seat : state.playing) all_missiles += state[seat].hand[missile];

  for (const Seat seat : out.seats()) {
    const Corners buildings = state[seat].buildings();
    const int missiles = state[seat].hand[missile];
    const double cards = classic_bot::cards_held(state, seat, Card::thermonuclear_missile);
    out.write<feature_table>(seat, Facts{.margin = winning_margin(state, seat),
                                         .has_declared = war(state).declared.has(seat),
                                         .missiles = missiles,
                                         .rival_missiles = all_missiles - missiles,
                                         .missile_cards = cards,
                                         .buildings = buildings.size(),
                                         .rival_buildings = (all_buildings - buildings).size(),
                                         .is_beside_terrorist = buildings.meets(beside_terrorist),
                                         .land = land,
                                         .fallout = fallout});
  }
}

}  // namespace

FeatureBlock feature_block() { return {"thermonuclear", names_in(feature_table), extract}; }

}  // namespace hexhold::bots::thermonuclear_bot
