#include "bots/rollout/race.hpp"

#include <cmath>

#include "bots/rollout/luck.hpp"
#include "bots/rollout/rollout.hpp"

namespace hexhold::bots {
namespace {

constexpr std::uint64_t least_samples = 6;
// These three are in multiples of the doubt.
constexpr double widest_gap = 2;  // to the best plan, for one that is still worth rollouts
constexpr double negligible_lead = 0.15;
constexpr double assumed_spread = 2.8;  // of one more sample, since a few can agree by chance
/// A plan stays in the race while this many standard errors would give it a lead.
constexpr double benefit_of_doubt = 1.3;
/// In log odds. A rollout that ends the game would otherwise outweigh all the others.
constexpr double largest_swing = 3;

/// The luck depends on the turn alone, so a plan that is searched again after its first move meets
/// the same dice, and the bot does not change its mind for no reason.
std::uint64_t seed_of_turn(const State& state) {
  std::uint64_t seed = index(state.turn.number);
  for (const int rolled : state.rolls) seed = mixed(seed, index(rolled));
  for (const Tile& tile : state.board.hexes) seed = mixed(seed, index(tile.terrain));
  return seed;
}

/// The plans that may still be the best, with the results of their rollouts.
class Race {
 public:
  struct Runner {
    std::size_t plan = 0;
    double searched = 0;          ///< the search's value
    std::vector<double> results;  ///< by sample
  };

  Race(std::span<const Plan> plans, const RolloutBudget& budget, bool uses_forecast)
      : uses_forecast_(uses_forecast), doubt_(budget.doubt) {
    std::vector<Runner> all;
    all.reserve(plans.size());
    for (std::size_t i = 0; i < plans.size(); ++i) all.push_back({i, plans[i].value});
    std::ranges::stable_sort(all, std::greater{}, &Runner::searched);
    expected_ = all.front().searched;
    // A forecast is a chance, which follows its log odds less the nearer it is to a certainty.
    if (uses_forecast)
      doubt_ *= std::max(1.0, expected_ * (1 - (expected_ / Forecaster::full_value)));

    constexpr double rounding = 1e-5;
    for (const Runner& runner : all) {
      if (std::ssize(runners_) == budget.plans ||
          runner.searched < expected_ - (widest_gap * doubt_))
        break;
      // An equal value means the same moves in another order.
      if (runners_.empty() || runners_.back().searched - runner.searched > rounding)
        runners_.push_back(runner);
    }
  }

  bool is_decided() const { return runners_.size() == 1; }
  std::size_t leading_plan() const { return runners_.front().plan; }
  std::span<Runner> runners() { return runners_; }

  void record(Runner& runner, double value) const {
    runner.results.push_back(
        uses_forecast_ ? value : largest_swing * std::tanh((value - expected_) / largest_swing));
  }

  /// Every runner must have as many results.
  void drop_laggards() {
    const auto lead_on_first = [&](const Runner& runner) {
      return lead_of(runner, runners_.front()).mean;
    };
    std::iter_swap(runners_.begin(), std::ranges::max_element(runners_, {}, lead_on_first));
    const auto lags = [&](const Runner& runner) {
      const Lead lead = lead_of(runner, runners_.front());
      return lead.mean + (benefit_of_doubt * lead.error) < negligible_lead * doubt_;
    };
    runners_.erase(std::remove_if(std::next(runners_.begin()), runners_.end(), lags),
                   runners_.end());
  }

 private:
  struct Lead {
    double mean = 0, error = 0;
  };

  /// The search's opinion and that of the rollouts are each weighted by their precision.
  Lead lead_of(const Runner& runner, const Runner& other) const {
    const auto samples = static_cast<double>(runner.results.size());
    double sum = 0;
    double squares = assumed_spread * assumed_spread * doubt_ * doubt_;
    for (std::size_t i = 0; i < runner.results.size(); ++i) {
      const double difference = runner.results[i] - other.results[i];
      sum += difference;
      squares += difference * difference;
    }
    const double mean = sum / samples;
    const double of_rollouts = samples * samples / (squares - (sum * mean));
    const double of_search = 1 / (doubt_ * doubt_);
    const double precision = of_rollouts + of_search;
    return {((of_rollouts * mean) + (of_search * (runner.searched - other.searched))) / precision,
            1 / std::sqrt(precision)};
  }

  bool uses_forecast_;
  double doubt_;
  double expected_ = 0;
  std::vector<Runner> runners_;  ///< The first leads.
};

}  // namespace

std::size_t best_plan(std::span<const Plan> plans, const State& guess, Seat seat,
                      const Strategy& strategy, const Skill& skill, const Counted& counted) {
  Race race{plans, skill.rollouts_in(guess), skill.uses_forecast};
  Rollouts rollouts{strategy, skill, guess, seat};
  const std::uint64_t seed = seed_of_turn(guess);
  for (std::uint64_t sample = 1; !race.is_decided(); ++sample) {
    SeededRandom dealer{mixed(~seed, sample)};
    const State dealt = redraw_secrets(guess, seat, dealer, counted);
    for (Race::Runner& runner : race.runners()) {
      const auto value = rollouts.play(dealt, plans[runner.plan], mixed(seed, sample));
      if (!value) return race.leading_plan();
      race.record(runner, *value);
    }
    if (sample >= least_samples) race.drop_laggards();
  }
  return race.leading_plan();
}

}  // namespace hexhold::bots
