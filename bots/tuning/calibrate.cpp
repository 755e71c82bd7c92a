#include "bots/tuning/calibrate.hpp"

#include <fmt/core.h>

#include "bots/catalog.hpp"
#include "bots/tuning/table.hpp"
#include "bots/win_chances.hpp"

namespace hexhold::bots {
namespace {

constexpr int max_rated_turns = 1000;
constexpr int rates_one_move_in = 20;

struct Band {
  int count = 0;
  double rated = 0, won = 0;
};
constexpr int band_count = 10;
using Bands = std::array<Band, band_count>;

void play(const Setup& setup, Level level, Random& random, Bands& bands) {
  Table table{setup, setup.game->deal(setup, random)};
  const State& state = table.state();
  std::vector<Chances> ratings;
  while (!state.outcome && state.turn.number <= max_rated_turns) {
    if (random.below(rates_one_move_in) == 0) ratings.push_back(win_chances(state, random));
    const Seat seat = next_to_move(state, state.playing).value();
    Chance chance{random};
    table.play(seat, choose(state, seat, level, table.memory(), random), chance);
  }

  const bool as_team = judge_of(*setup.game).plays_as_team();
  const Chances result = chances_from(state.outcome.value_or(Outcome{}), as_team);
  for (const Chances& rating : ratings) {
    for (const Seat seat : as_team ? Seats::first(1) : state.seats()) {
      const double rated = rating[index(seat)];
      Band& band = bands[std::min(bands.size() - 1, index(rated * band_count))];
      ++band.count;
      band.rated += rated;
      band.won += result[index(seat)];
    }
  }
}

}  // namespace

void calibrate(const Setup& setup, Level level, int games, Random& random) {
  Bands bands;
  for (int game = 0; game < games; ++game) play(setup, level, random, bands);
  for (const Band& band : bands)
    if (band.count > 0)
      fmt::print("rated {:4.1f}%, won {:4.1f}% of {}\n", 100 * band.rated / band.count,
                 100 * band.won / band.count, band.count);
}

}  // namespace hexhold::bots
