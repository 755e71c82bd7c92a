#include "bots/cities_knights/invasion.hpp"

namespace hexhold::bots::cities_knights_bot {
namespace {

using namespace cities_knights;

constexpr double city_loss = 2.5;
constexpr double last_city_loss = 3.0;  // It ends the commodities, and the improvements with them.
constexpr double defender_point = 1.1;

/// By the number of rolls and then of steps, the chance that the ship comes at least that far.
constexpr auto chance_to_sail = [] {
  std::array<std::array<double, barbarian_steps + 1>, (2 * max_seats) + 2> chances{};
  chances[0][0] = 1;
  for (std::size_t rolls = 1; rolls < chances.size(); ++rolls) {
    chances[rolls][0] = 1;
    for (std::size_t steps = 1; steps <= barbarian_steps; ++steps)
      chances[rolls][steps] = (chances[rolls - 1][steps] + chances[rolls - 1][steps - 1]) / 2;
  }
  return chances;
}();

}  // namespace

Invasion::Invasion(const State& state) : playing_(state.playing) {
  const std::size_t steps_left = index(barbarian_steps - expansion(state).barbarians);
  const std::size_t round = index(playing_.size());
  const double in_one_round = chance_to_sail[round][steps_left];
  const double in_two_rounds = chance_to_sail[(2 * round) + 1][steps_left];
  const double time_left = 1 - in_one_round;
  // The cards for a knight may not come in the last round, so a seat must start before that.
  urgency_ = 0.2 + (0.45 * in_two_rounds) + (0.35 * in_one_round);
  doubt_ = 0.6 + (0.9 * time_left);

  for (const Seat seat : playing_) {
    int idle = 0;
    for (const Knight& knight : expansion(state)[seat].knights)
      (knight.active ? active_[index(seat)] : idle) += knight.strength;
    expected_[index(seat)] = active_[index(seat)] + (time_left * (0.3 + (0.7 * idle)));
    total_defence_ += expected_[index(seat)];

    const int cities = state[seat].cities.size();
    strength_ += cities;
    if (cities > metropolises_of(state, seat))
      loss_[index(seat)] = cities == 1 ? last_city_loss : city_loss;
  }
}

double Invasion::holds(double lead) const {
  return std::clamp(0.5 + (lead / (2 * doubt_)), 0.0, 1.0);
}

double Invasion::value(Seat seat, double defence) const {
  double is_weakest = 1;
  double is_strongest = 1;
  for (const Seat rival : playing_ - seat) {
    const double lead = defence - expected_[index(rival)];
    // A tie for last place loses a city. One for first place draws a card, which is worth less.
    if (loss_[index(rival)] > 0) is_weakest *= holds(0.5 - lead);
    is_strongest *= holds(lead - 0.2);
  }
  const double total = total_defence_ - expected_[index(seat)] + defence;
  const double catan_wins = holds(0.7 * (total - strength_ + 0.5));
  return urgency_ * ((catan_wins * is_strongest * defender_point) -
                     ((1 - catan_wins) * is_weakest * loss_[index(seat)]));
}

}  // namespace hexhold::bots::cities_knights_bot
