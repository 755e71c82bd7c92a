#include "bots/coach/calibration.hpp"

#include <cmath>
#include <numeric>

#include "bots/catalog.hpp"
#include "bots/network/prediction.hpp"

namespace hexhold::bots {
namespace {

/// How one game's network errs. docs/bots.md says how the figures were fitted.
struct Calibration {
  std::string_view game;
  std::optional<int> seats;  ///< if it holds for only one number of them
  /// The power to which each rival's share of the win is raised. Below 1, it doubts the leader.
  double sharpness = 1;
  /// A line through the log odds that the game is won at all, by a rival or by the team.
  double slope = 1, offset = 0;
};

constexpr auto calibrations = std::to_array<Calibration>({
    {.game = "classic", .sharpness = 0.97},
    {.game = "zombies", .sharpness = 0.86},
    {.game = "solitaire", .slope = 0.93, .offset = 0.43},
    {.game = "escape", .seats = 3, .slope = 0.76, .offset = 0.2},
    {.game = "escape", .slope = 0.94, .offset = 0.5},
    {.game = "new_catan", .sharpness = 0.96},
    {.game = "thermonuclear", .slope = 0.55, .offset = 0.7},
    {.game = "seafarers", .sharpness = 0.86},
    {.game = "cities_knights", .sharpness = 0.88},
});

/// The sharpness is for up to four seats, and is multiplied by this for each further one.
constexpr double sharpness_per_seat = 0.955;

Calibration calibration_of(const Setup& setup) {
  for (const Calibration& known : calibrations)
    if (known.game == setup.game->info().id && known.seats.value_or(setup.seats) == setup.seats)
      return known;
  return {};
}

double corrected(double chance, const Calibration& calibration) {
  if (chance >= 1) return chance;
  const double odds =
      std::pow(chance / (1 - chance), calibration.slope) * std::exp(calibration.offset);
  return odds / (1 + odds);
}

}  // namespace

Chances calibrated_chances(const State& state) {
  const Strategy& strategy = strategy_of(state.game());
  Chances chances = predict_chances(strategy, state);
  if (state.outcome) return chances;

  const Calibration calibration = calibration_of(state.setup);
  if (strategy.cooperative) {
    for (const Seat seat : state.playing)
      chances[index(seat)] = corrected(chances[index(seat)], calibration);
    return chances;
  }

  const auto sum = [&] { return std::accumulate(chances.begin(), chances.end(), 0.0); };
  const double anyone = corrected(sum(), calibration);
  const double sharpness =
      calibration.sharpness * std::pow(sharpness_per_seat, std::max(0, state.setup.seats - 4));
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
