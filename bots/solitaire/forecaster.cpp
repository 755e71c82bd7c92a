#include "bots/solitaire/forecaster.hpp"

#include "bots/search/thefts.hpp"
#include "rules/core/engine.hpp"
#include "rules/solitaire/robber.hpp"
#include "rules/solitaire/solitaire.hpp"

namespace hexhold::bots::solitaire_bot {
namespace {

using namespace solitaire;

constexpr Seat only_seat{};

/// A rough count of the cards that the cheapest way to some more points takes.
double cards_for_points(const State& state, int points) {
  // Each includes what usually goes with it: a road for a settlement, other draws for a knight.
  constexpr double road = 2;
  constexpr double knight = 4.5;
  constexpr double city = 5;
  constexpr double settlement = 6.5;
  constexpr int award = 2;
  const Player& player = state[only_seat];
  const int cities =
      std::min(player.settlements.size(), classic::full_supply.cities - player.cities.size());
  const auto by_building = [&](int wanted) {
    return (city * std::clamp(wanted, 0, cities)) + (settlement * std::max(0, wanted - cities));
  };
  const auto with_road = [&](int wanted) {
    if (state.longest_road) return by_building(wanted);
    const int roads = classic::shortest_longest_road - player.road_length;
    return std::min(by_building(wanted), (road * roads) + by_building(wanted - award));
  };
  const int knights =
      std::max(0, classic::smallest_largest_army - player.knights() - player.cards[Card::knight]);
  if (state.largest_army || knights > state.deck[Card::knight]) return with_road(points);
  return std::min(with_road(points), (knight * knights) + with_road(points - award));
}

struct Risks {
  explicit Risks(const State& position) : state(position), player(state[only_seat]) {
    for (const Tile& tile : state.board.hexes) {
      const int paid = robbed_income(state, only_seat, tile.at);
      income += paid;
      all_pips += tile.pips();
      next_robbed += tile.pips() * paid / 36.0;
      if (state.board.robber == tile.at) robbed = paid;
    }
    for (const Card card : point_cards) {
      points_held += player.cards[card];
      points_in_deck += state.deck[card];
    }
    strikes_left = fatal_destruction - destroyed_hexes(state.board).size() +
                   (robber_in_desert(state.board) ? 0.67 : 0);
    points_needed =
        classic::points_to_win(state) - state.game().score(state, only_seat).shown() - points_held;
    cards_needed = std::max(0.0, cards_for_points(state, points_needed) - player.hand.cards());
  }

  int knights() const { return player.cards[Card::knight]; }
  double if_exposed(double value) const { return knights() > 0 ? 0 : value; }
  double share_of_deck(int cards) const { return 1.0 * cards / std::max(1, state.deck.total()); }

  const State& state;
  const Player& player;
  int income = 0, all_pips = 0;
  int robbed = 0;          ///< the income from the robber's hex
  double next_robbed = 0;  ///< and from the one that he is expected to walk to
  int points_held = 0, points_in_deck = 0, points_needed = 0;
  double strikes_left = 0;
  double cards_needed = 0;  ///< to win, beyond those in hand
};

constexpr auto risk_table = std::to_array<Feature<Risks>>({
    {"income", [](const Risks& f) { return f.income / 30.0; }},
    {"robbed_income", [](const Risks& f) { return f.robbed / 8.0; }},
    {"next_robbed_income", [](const Risks& f) { return f.next_robbed / 3; }},
    {"pips_left", [](const Risks& f) { return f.all_pips / 58.0; }},
    {"knights_in_deck", [](const Risks& f) { return f.share_of_deck(f.state.deck[Card::knight]); }},
    {"points_in_deck", [](const Risks& f) { return 2 * f.share_of_deck(f.points_in_deck); }},
    {"knights_held", [](const Risks& f) { return f.knights() / 3.0; }},
    {"knights_for_army",
     [](const Risks& f) {
       return f.state.largest_army
                  ? 0
                  : flag(f.knights() + f.player.knights() >= classic::smallest_largest_army);
     }},
    {"exposed_cards",
     [](const Risks& f) {
       return f.if_exposed(f.player.hand.cards() >
                                   classic::rules(f.state).discard_limit(f.state, only_seat)
                               ? f.player.hand.cards() / 6.0
                               : 0);
     }},
    {"exposed_point",
     [](const Risks& f) {
       return f.if_exposed(flag(f.points_held > 0 && f.points_held == f.player.cards.total()));
     }},
    {"sevens_to_spare",
     [](const Risks& f) { return std::log(1 + (1.7 * f.strikes_left) + f.knights()) - 1.5; }},
    {"points_needed",
     [](const Risks& f) { return std::log(1.0 + std::max(0, f.points_needed)) - 1; }},
    {"log_of_income", [](const Risks& f) { return std::log((f.income + 6) / 30.0); }},
    {"road_length",
     [](const Risks& f) {
       return std::min<int>(f.player.road_length, classic::shortest_longest_road) / 4.0;
     }},
    {"cards", [](const Risks& f) { return f.player.hand.cards() / 6.0; }},
    {"cards_needed", [](const Risks& f) { return f.cards_needed / 25; }},
    {"rolls_needed",
     [](const Risks& f) { return std::log(1 + (36 * f.cards_needed / (f.income + 6))) - 2.5; }},
    {"knights_left", [](const Risks& f) { return f.state.deck[Card::knight] / 14.0; }},
    {"holds_two_knights", [](const Risks& f) { return flag(f.knights() > 1); }},
    {"exposed_hand", [](const Risks& f) { return f.if_exposed(f.player.hand.cards() / 6.0); }},
    {"exposed_points", [](const Risks& f) { return f.if_exposed(f.points_held / 2.0); }},
    {"exposed_income", [](const Risks& f) { return f.if_exposed(f.robbed / 8.0); }},
    {"exposed_last_hex", [](const Risks& f) { return f.if_exposed(flag(f.strikes_left <= 1)); }},
});

void extract_risks(const State& state, const Evaluator& /*evaluator*/, FeatureWriter out) {
  out.write<risk_table>(only_seat, Risks{state});
}

}  // namespace

SolitaireForecaster::SolitaireForecaster(FeatureExtractor features)
    : evaluator_(solitaire::game()), features_(std::move(features)) {
  features_.add({"risk", names_in(risk_table), extract_risks});
}

std::vector<std::vector<std::string>> SolitaireForecaster::feature_names() const {
  return {features_.names(), features_.names()};
}

// It matters which card was just drawn, since a knight makes a large hand safe.
Forecaster::Parts SolitaireForecaster::describe(const State& state) const {
  State known = state;
  known[only_seat].fresh = {};
  const Features features = features_.extract(known, evaluator_).front();
  return {{0, features}, {1, features}};
}

double SolitaireForecaster::result(const State& end) const {
  return flag(end.outcome && end.outcome->winners.any());
}

// A knight is valued together with the die for the hex that the robber leaves (S9).
double SolitaireForecaster::value(const State& state, const Networks& networks) const {
  if (state.outcome || !state.steps.back().is<ChasingRobber>())
    return Forecaster::value(state, networks);

  const auto value_with = [&](const Draws& die) {
    State next = state;
    Chance chance{die};
    apply_legal(next, only_seat, default_move(state, only_seat).value(), chance);
    return Forecaster::value(next, networks);
  };
  constexpr int destroying = 1;
  constexpr int sparing = 6;
  return ((2 * value_with({destroying})) + value_with({sparing})) / 3;
}

}  // namespace hexhold::bots::solitaire_bot
