#include "bots/coach/calibrated_chances.hpp"

#include <cmath>
#include <numeric>

#include "bots/catalog.hpp"
#include "bots/network/prediction.hpp"

namespace hexhold::bots {
namespace {

/// The sharpness is for up to four seats, and is multiplied by this for each further one.
constexpr double sharpness_per_seat = 0.955;

double corrected(double chance, const Calibration& calibration, int seats) {
  if (chance >= 1) return chance;
  const auto own = calibration.any_win_by_seats.find(seats);
  const Calibration::Line& line =
      own != calibration.any_win_by_seats.end() ? own->second : calibration.any_win;
  const double odds = std::pow(chance / (1 - chance), line.slope) * std::exp(line.offset);
  return odds / (1 + odds);
}

}  // namespace

Chances calibrated_chances(const State& state) {
  const Strategy& strategy = strategy_of(state.game());
  Chances chances = predict_chances(strategy, state);
  if (state.outcome) return chances;

  const Calibration& calibration = strategy.calibration;
  const int seats = state.setup.seats;
  if (strategy.cooperative) {
    for (const Seat seat : state.playing)
      chances[index(seat)] = corrected(chances[index(seat)], calibration, seats);
    return chances;
  }

  const auto sum = [&] { return std::accumulate(chances.begin(), chances.end(), 0.0); };
  const double anyone = corrected(sum(), calibration, seats);
  const double sharpness =
      calibration.sharpness * std::pow(sharpness_per_seat, std::max(0, seats - 4));
  for (double& chance : chances) chance = std::pow(chance, sharpness);
  const double scale = anyone / sum();
  for (double& chance : chances) chance *= scale;
  return chances;
}

Chances mean_chances(const Endings& endings) {
  Chances mean{};
  for (const Ending& ending : endings) {
    const Chances chances = calibrated_chances(ending.state);
    for (const Seat seat : ending.state.seats())
      mean[index(seat)] += ending.weight * chances[index(seat)];
  }
  return mean;
}

}  // namespace hexhold::bots
