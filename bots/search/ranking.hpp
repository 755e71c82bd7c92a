#pragma once

#include <algorithm>
#include <vector>

#include "rules/core/move.hpp"

namespace hexhold::bots {

/// Moves with their merits, of which only the best are wanted.
class Ranking {
 public:
  void add(const Move& move, double merit) { entries_.emplace_back(merit, move); }

  /// Of equal moves, it takes those that were added first.
  void append_best(std::size_t count, Moves& moves) {
    std::ranges::stable_sort(entries_, std::greater{}, &Entry::first);
    for (std::size_t i = 0; i < std::min(count, entries_.size()); ++i)
      moves.push_back(entries_[i].second);
  }

 private:
  using Entry = std::pair<double, Move>;
  std::vector<Entry> entries_;
};

/// Drops the moves of type T, but for the `count` with the most merit.
template <class T, class Merit>
void keep_best(Moves& moves, std::size_t count, Merit merit_of) {
  if (std::ranges::count_if(moves, &Move::is<T>) <= static_cast<std::ptrdiff_t>(count)) return;
  Ranking ranking;
  for (const Move& move : moves)
    if (const T* typed = move.get_if<T>()) ranking.add(move, static_cast<double>(merit_of(*typed)));
  std::erase_if(moves, [](const Move& move) { return move.is<T>(); });
  ranking.append_best(count, moves);
}

}  // namespace hexhold::bots
