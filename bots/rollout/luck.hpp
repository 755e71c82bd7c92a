#pragma once

#include <numeric>

#include "bots/search/beam_search.hpp"
#include "rules/classic/actions.hpp"
#include "rules/core/engine.hpp"

namespace hexhold::bots {

inline std::uint64_t mixed(std::uint64_t seed, std::uint64_t key) {
  SeededRandom random{seed ^ (key * 0xd6e8feb86659fd93U)};
  const std::uint64_t high = random.next();
  return (high << 32U) | random.next();
}

/// The luck of one rollout. Two plans that are played with the same seed get the same rolls and
/// draw the same cards, however else they differ, so most of the luck cancels between them.
class RolloutLuck {
 public:
  explicit RolloutLuck(std::uint64_t seed) : seed_(seed) {}

  void play(State& state, Seat seat, const Move& move) {
    if (is_pass(move)) {
      const int rolls = std::accumulate(state.rolls.begin(), state.rolls.end(), 0);
      if (rolls != std::exchange(rolls_, rolls)) dice_ = SeededRandom{mixed(seed_, index(rolls))};
      apply_with(dice_, state, seat, move);
      // A 7's further dice are thrown at once or after the discards, and are the same either way.
      other_ = dice_;
    } else if (move.is<classic::BuyCard>()) {
      SeededRandom deck{mixed(~seed_, index(state.deck.total()))};
      apply_with(deck, state, seat, move);
    } else {
      apply_with(other_, state, seat, move);
    }
  }

 private:
  static void apply_with(Random& random, State& state, Seat seat, const Move& move) {
    Chance chance{random};
    apply_legal(state, seat, move, chance);
  }

  std::uint64_t seed_;
  int rolls_ = -1;
  SeededRandom dice_{0};
  SeededRandom other_{seed_};
};

}  // namespace hexhold::bots
