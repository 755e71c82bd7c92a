#include "bots/cities_knights/tracks.hpp"

#include <cmath>

namespace hexhold::bots::cities_knights_bot {
namespace {

using namespace cities_knights;
using PerLevel = std::array<double, top_level + 1>;

/// By track, what a level's progress cards and ability are worth. The Aqueduct is the best ability.
constexpr std::array<PerLevel, tracks.size()> level_worth{{{0, 0.55, 1.1, 2.1, 2.35, 2.55},
                                                           {0, 0.55, 0.85, 1.35, 1.6, 1.8},
                                                           {0, 0.45, 0.7, 1.05, 1.3, 1.5}}};
/// By the best rival's level, what a metropolis at level 4 stands to lose.
constexpr PerLevel metropolis_at_risk{0, 0, 0.1, 0.3, 0.7, 0.7};
constexpr PerTrack commodity_pip{0.15, 0.12, 0.11};

constexpr double price_up_to(int level) { return level * (level + 1) / 2.0; }

/// One seat's side of the race for a track's metropolis.
class Race {
 public:
  Race(const State& state, Seat seat, Track track) : track_(track) {
    const ExpansionState& now = expansion(state);
    for (const Seat rival : state.playing - seat)
      rival_level_ = std::max(rival_level_, now[rival].level(track));
    if (const auto& metropolis = now.metropolises[index(track)]) {
      is_held_ = metropolis->seat == seat;
      if (!is_held_) level_to_win_ = std::max(now[metropolis->seat].level(track) + 1, top_level);
    }
  }

  bool is_held() const { return is_held_; }
  bool is_lost() const { return level_to_win_ > top_level; }

  /// What the track would be worth with the seat at a level, the metropolis's points included.
  double value_at(int level) const {
    const double worth = level_worth[index(track_)][index(level)];
    if (is_lost()) return worth;
    if (level == top_level) return worth + metropolis_points;
    if (level >= level_to_win_)
      return worth + metropolis_points - metropolis_at_risk[index(rival_level_)];

    const double paid = price_up_to(level) / price_up_to(level_to_win_);
    return worth + (paid * paid * (level >= rival_level_ ? 1.1 : 0.7));
  }

 private:
  Track track_;
  int rival_level_ = 0;
  int level_to_win_ = metropolis_level;
  bool is_held_ = false;
};

}  // namespace

PerTrack commodity_income(const Evaluator& evaluator, const State& state, Seat seat) {
  PerTrack income{};
  for (const Corner city : state[seat].cities)
    for (const Hex hex : (*state.island)[city].hexes)
      if (const auto commodity = evaluator.yields()[state.board[hex]].commodity)
        income[index(*commodity) - index(commodities.front())] +=
            evaluator.expected_pips(state, hex);
  return income;
}

double commodity_income_value(const Evaluator& evaluator, const State& state, Seat seat) {
  constexpr double variety = 0.08;    // times the square root of each income
  constexpr double race_lost = 0.75;  // the share that counts once a rival has the top level
  const PerTrack income = commodity_income(evaluator, state, seat);
  double sum = 0;
  for (const Track track : tracks) {
    const double pips = income[index(track)];
    if (pips == 0) continue;
    const double share = Race{state, seat, track}.is_lost() ? race_lost : 1;
    sum += share * ((commodity_pip[index(track)] * pips) + (variety * std::sqrt(pips)));
  }
  return sum;
}

double levels_value(const State& state, Seat seat) {
  double sum = 0;
  for (const Track track : tracks) {
    const int level = expansion(state)[seat].level(track);
    if (level == 0) continue;
    const Race race{state, seat, track};
    sum += race.value_at(level) - (race.is_held() ? metropolis_points : 0);
  }
  return sum;
}

double savings_value(const State& state, Seat seat, Track track) {
  constexpr double in_hand = 0.5;
  constexpr double in_hand_without_city = 0.2;
  const int held = state[seat].hand[commodity_of(track)];
  const int level = expansion(state)[seat].level(track);
  if (held == 0 || level == top_level) return 0;

  const Race race{state, seat, track};
  const double gain = race.value_at(level + 1) - race.value_at(level);
  const double share = std::min(1.0, held / (level + 1.0));
  return (improvement_hindrance(state, seat, track) ? in_hand_without_city : in_hand) * gain *
         share * (0.5 + (0.5 * share));
}

}  // namespace hexhold::bots::cities_knights_bot
