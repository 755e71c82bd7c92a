#include "bots/coach/playout.hpp"

#include <bit>
#include <numeric>
#include <utility>

#include "bots/bot.hpp"
#include "rules/core/engine.hpp"

namespace hexhold::bots {
namespace {

/// No turn is this long, unless two moves undo each other.
constexpr std::size_t most_moves_in_a_playout = 80;
/// A move is tried this often for each sample, to learn how likely its outcomes are.
constexpr int tries_per_sample = 8;

/// Whether the seat to move has the same cards and the same choice in both positions.
bool look_alike_to(Seat seat, const State& first, const State& second) {
  if (first.outcome || second.outcome) return first.outcome && second.outcome;
  return first[seat].hand == second[seat].hand && first[seat].cards == second[seat].cards &&
         first.steps == second.steps && legal_moves(first, seat) == legal_moves(second, seat);
}

/// What a move draws in so many tries, with equal outcomes side by side.
std::vector<Draws> sorted_outcomes(const State& state, Seat seat, const Move& move, int tries,
                                   Random& random) {
  std::vector<Draws> outcomes;
  outcomes.reserve(index(tries));
  while (std::ssize(outcomes) < tries) {
    State next = state;
    Chance chance{random};
    apply_legal(next, seat, move, chance);
    outcomes.push_back(chance.draws());
  }
  std::ranges::stable_sort(outcomes, [](const Draws& left, const Draws& right) {
    return std::ranges::lexicographical_compare(left, right, {}, &Draw::value, &Draw::value);
  });
  return outcomes;
}

/// A number for a type of move that is the same in every run of the program.
std::uint64_t number_of(const MoveType* type, const Game& game) {
  const std::vector<const Type*>& types = game.info().vocabulary.types();
  return index(std::ranges::find(types, type) - types.begin());
}

}  // namespace

Skill in_playout(Skill skill, bool after_luck) {
  skill.makes_offers = false;
  if (after_luck)
    skill.budget = {.depth = std::min(skill.budget.depth, 3), .width = 1, .samples = 1};
  skill.budget.reuses_follow_ups = true;
  return skill;
}

Playout::Playout(std::span<const State> guesses, int samples, std::uint64_t seed, Policy policy)
    : start_{.states{guesses.begin(), guesses.end()}},
      samples_(samples),
      seed_(seed),
      policy_(std::move(policy)) {
  const auto all = static_cast<std::uint32_t>((std::uint64_t{1} << index(samples)) - 1);
  for (int guess = 0; guess < std::ssize(guesses); ++guess) start_.shares.push_back({guess, all});
}

Endings Playout::run() const {
  Endings endings;
  go_on(start_, endings);
  return endings;
}

Endings Playout::run_after(Seat seat, const Move& move) const {
  Endings endings;
  make(start_, seat, move, endings);
  return endings;
}

void Playout::go_on(Group group, Endings& endings) const {
  while (!group.states.empty()) {
    const State& first = group.states.front();
    const bool may_move = !first.outcome && group.path.moves.size() < most_moves_in_a_playout;
    const Seat seat = may_move ? next_to_move(first, first.playing).value() : Seat{};
    Group alike = take_alike(group, seat);
    if (const std::optional<Move> move =
            may_move ? policy_(alike.states, seat, alike.path) : std::nullopt)
      make(std::move(alike), seat, *move, endings);
    else
      finish(alike, endings);
  }
}

Playout::Group Playout::take_alike(Group& group, Seat seat) {
  if (group.states.size() == 1) return std::exchange(group, {});

  const State& first = group.states.front();
  Group alike{.path = group.path};
  Group others = alike;
  for (std::size_t i = 0; i < group.states.size(); ++i) {
    Group& part = look_alike_to(seat, first, group.states[i]) ? alike : others;
    part.states.push_back(group.states[i]);
    part.shares.push_back(group.shares[i]);
  }
  group = std::move(others);
  return alike;
}

void Playout::make(Group group, Seat seat, const Move& move, Endings& endings) const {
  group.path.moves.push_back(move);
  std::vector<State> after = group.states;
  SeededRandom random{seed_};
  for (State& state : after) {
    Chance chance{random};
    apply_legal(state, seat, move, chance);
    if (!chance.draws().empty()) {
      make_with_luck(group, seat, move, endings);
      return;
    }
  }
  group.states = std::move(after);
  go_on(std::move(group), endings);
}

// Each sample has a rank of its own among all samples, and takes the outcome at that rank.
void Playout::make_with_luck(const Group& group, Seat seat, const Move& move,
                             Endings& endings) const {
  const std::uint64_t repeats = index(std::ranges::count(group.path.lucky_types, move.type()));
  const std::uint64_t type = number_of(move.type(), group.states.front().game());
  const std::uint64_t seed = seed_ ^ (type << 40U) ^ (repeats << 56U);
  std::vector<std::size_t> ranks(start_.states.size() * index(samples_));
  std::iota(ranks.begin(), ranks.end(), 0);
  SeededRandom{seed}.shuffle(ranks);

  std::vector<std::pair<Draws, Group>> branches;
  for (std::size_t i = 0; i < group.states.size(); ++i) {
    const int guess = group.shares[i].guess;
    SeededRandom random{seed + 1 + index(guess)};
    const std::vector<Draws> outcomes =
        sorted_outcomes(group.states[i], seat, move, samples_ * tries_per_sample, random);

    for (int sample = 0; sample < samples_; ++sample) {
      if (!group.shares[i].has(sample)) continue;
      const std::size_t rank = ranks[index((guess * samples_) + sample)];
      const Draws& draws = outcomes[((2 * rank) + 1) * outcomes.size() / (2 * ranks.size())];

      auto branch = std::ranges::find(branches, draws, &std::pair<Draws, Group>::first);
      if (branch == branches.end()) branch = branches.insert(branch, {draws, Group{}});
      Group& next = branch->second;
      if (next.shares.empty() || next.shares.back().guess != guess) {
        Chance chance{draws};
        apply_legal(next.states.emplace_back(group.states[i]), seat, move, chance);
        next.shares.push_back({guess, 0});
      }
      next.shares.back().samples |= 1U << index(sample);
    }
  }

  for (auto& [draws, next] : branches) {
    next.path = group.path;
    next.path.lucky_types.push_back(move.type());
    next.path.draws.insert(next.path.draws.end(), draws.begin(), draws.end());
    go_on(std::move(next), endings);
  }
}

void Playout::finish(const Group& group, Endings& endings) const {
  const auto all = static_cast<double>(start_.states.size() * index(samples_));
  for (std::size_t i = 0; i < group.states.size(); ++i)
    endings.push_back({group.states[i], std::popcount(group.shares[i].samples) / all,
                       group.shares[i], group.path.moves});
}

}  // namespace hexhold::bots
