#pragma once

#include <functional>
#include <span>
#include <vector>

#include "bots/search/skill.hpp"
#include "rules/core/state.hpp"

namespace hexhold::bots {

/// Those samples of one guess that have had the same luck so far.
struct Share {
  int guess = 0;
  std::uint32_t samples = 0;  ///< a bit for each

  bool has(int sample) const { return ((samples >> index(sample)) & 1U) != 0; }
};

/// Where a playout stopped. The weights of all its endings add up to 1.
struct Ending {
  State state;
  double weight = 0;
  Share share;
  Moves moves;  ///< that led here
};
using Endings = std::vector<Ending>;

/// The moves and the luck by which a playout has reached a position.
struct Path {
  Moves moves;
  std::vector<const MoveType*> lucky_types;  ///< of those that drew luck
  std::vector<Draw> draws;

  bool operator==(const Path&) const = default;
};

/// Picks the next move of `seat`, given positions that it can't tell apart, or nothing to stop.
using Policy =
    std::function<std::optional<Move>(std::span<const State> alike, Seat seat, const Path& path)>;

/// How a seat with some skill plays in a playout. It makes no offers, and searches less once luck
/// has multiplied the positions.
Skill in_playout(Skill skill, bool after_luck);

/// Plays on from several guesses at one position. They stay together until the seat to move can
/// tell them apart, so a seat never acts on what it can't know, and one search serves them all.
///
/// Each guess is played with several samples of luck, which are spread evenly over the outcomes.
/// A sample's luck depends on the seed and on the type of move, and not on the moves before it. Two
/// lines therefore get the same dice and cards, in whatever order they ask for them.
class Playout {
 public:
  /// `samples` is for each guess, and at most 32.
  Playout(std::span<const State> guesses, int samples, std::uint64_t seed, Policy policy);

  Endings run() const;
  /// Begins with a move that is legal in every guess.
  Endings run_after(Seat seat, const Move& move) const;

 private:
  /// Positions that all seats' moves and all luck have reached in the same way.
  struct Group {
    std::vector<State> states;
    std::vector<Share> shares;  ///< one for each state
    Path path;
  };

  /// Takes out of a group the positions that `seat` can't tell from the first.
  static Group take_alike(Group& group, Seat seat);
  void go_on(Group group, Endings& endings) const;
  void make(Group group, Seat seat, const Move& move, Endings& endings) const;
  void make_with_luck(const Group& group, Seat seat, const Move& move, Endings& endings) const;
  void finish(const Group& group, Endings& endings) const;

  Group start_;
  int samples_;
  std::uint64_t seed_;
  Policy policy_;
};

/// The mean of `measure(state)` over some endings.
template <class Measure>
double mean_of(const Endings& endings, Measure measure) {
  double sum = 0;
  for (const Ending& ending : endings) sum += ending.weight * measure(ending.state);
  return sum;
}

}  // namespace hexhold::bots
