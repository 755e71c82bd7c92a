#pragma once

#include "bots/coach/reasons.hpp"
#include "bots/memory.hpp"
#include "bots/strategy.hpp"

namespace hexhold::bots {

/// How much worse a move is than the best one known. Chances and costs run from 0 to 1.
struct Verdict {
  Move best;
  double cost = 0;               ///< 0 unless the loss stands out from the noise
  std::optional<Reason> reason;  ///< set if there is a cost
};

/// One way to place a building in set-up.
struct Site {
  Move move;
  Corner corner{};
  double chance = 0;
};

/// Whether a move can be judged. What an offer is worth depends on who takes it.
bool can_be_judged(const Move& move);

/// Judges one decision of one seat, by what that seat knew. It keeps only guesses at the position,
/// and draws its own luck, so neither the hidden cards nor what happened next can sway a verdict.
class Coach {
 public:
  /// `played` is a legal move. It tells which decision is meant, if several are open at once.
  Coach(const State& state, Seat seat, const Memory& memory, const Move& played);

  /// Whether the seat had a choice, and made one that can be judged.
  bool is_decision() const { return is_decision_; }
  /// Every open corner, the best first, if the move places a building in set-up.
  const std::vector<Site>& sites() const { return sites_; }
  /// `move` must be legal, and such as can be judged.
  Verdict judge(const Move& move) const;

 private:
  /// How many guesses a comparison makes, and how many samples of luck in each.
  struct Trial {
    int guesses = 0, samples = 0;
    std::uint64_t seed = 0;
  };
  // A loss must show in a quick trial, and is then measured by an independent one. Set-up hides
  // next to nothing, and only fog brings luck into it.
  static constexpr Trial quick_trial{4, 2, 1}, full_trial{8, 4, 2}, site_trial{1, 4, 3};

  /// A move that the seat chose in a line, with all that it knew.
  struct Choice {
    Move first;
    Path path;
    Goods hand;
    Move move;
  };

  std::vector<State> guesses_for(const Trial& trial) const;
  std::optional<Move> bots_choice(const Move& played) const;
  void rate_sites(const Moves& legal);
  Verdict judge_site(const Site& site) const;
  /// Where a move leads by the end of the turn. The seat then makes what it can of `plan`, before
  /// it searches.
  Endings line_of(const Move& move, const Trial& trial, const Moves& plan = {}) const;
  Move next_move(const Move& first, std::span<const State> alike, Seat mover,
                 const Path& path) const;
  Move search(std::span<const State> alike, Seat mover, const Path& path) const;
  /// The seat's chance to win in each sample of each guess.
  std::vector<double> chances_in(const Endings& endings, const Trial& trial) const;

  Seat seat_;
  const Strategy& strategy_;
  Counted counted_;
  State guess_;  ///< All other guesses are drawn from this one.
  bool is_decision_ = false;
  std::optional<Move> best_;
  std::vector<Site> sites_;
  mutable std::vector<Choice> choices_;  ///< They spare a later trial the same searches.
};

}  // namespace hexhold::bots
