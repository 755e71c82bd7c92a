#include "rules/classic/actions.hpp"

namespace hexhold::classic {
namespace {

/// Measures roads that hold no ring, as most do, by walking each once: the longest trail joins the
/// two deepest branches at some corner.
class TreeWalk {
 public:
  TreeWalk(const Island& island, Edges roads, Corners blocked)
      : island_(&island), unused_(roads), blocked_(blocked) {}

  /// Nothing if there is a ring.
  std::optional<int> longest() {
    while (unused_.any()) {
      const Edge edge = unused_.front();
      unused_.remove(edge);
      int through = 1;
      for (const Corner end : (*island_)[edge].ends) through += depth_from(end);
      longest_ = std::max(longest_, through);
    }
    return met_ring_ ? std::nullopt : std::optional{longest_};
  }

 private:
  int depth_from(Corner at) {
    if (blocked_.has(at)) return 0;
    met_ring_ |= visited_.has(at);
    visited_.add(at);

    const Edges branches = (*island_)[at].edges & unused_;
    unused_ -= branches;
    int deepest = 0;
    for (const Edge edge : branches) {
      const int depth = 1 + depth_from(island_->other_end(edge, at));
      longest_ = std::max(longest_, deepest + depth);
      deepest = std::max(deepest, depth);
    }
    return deepest;
  }

  const Island* island_;
  Edges unused_;
  Corners blocked_, visited_;
  int longest_ = 0;
  bool met_ring_ = false;
};

/// Measures any roads, by trying every trail.
class TrailSearch {
 public:
  TrailSearch(const Island& island, Corners blocked) : island_(&island), blocked_(blocked) {}

  int longest(Edges roads) {
    const Island& island = *island_;
    int best = 0;
    // A trail that starts in the middle of a line could be longer, so only ends and forks are
    // tried.
    for (const Corner corner : island.ends_of(roads))
      if (blocked_.has(corner) || (island[corner].edges & roads).size() != 2)
        best = std::max(best, longest_from(corner, roads));
    // That leaves plain rings, which have neither.
    for (const Edge edge : roads)
      if (!seen_.has(edge)) best = std::max(best, longest_from(island[edge].ends.front(), roads));
    return best;
  }

 private:
  int longest_from(Corner at, Edges unused) {
    const Edges onward = (*island_)[at].edges & unused;
    seen_ |= onward;
    int best = 0;
    for (const Edge edge : onward) {
      const Corner next = island_->other_end(edge, at);
      best = std::max(best, 1 + (blocked_.has(next) ? 0 : longest_from(next, unused - edge)));
    }
    return best;
  }

  const Island* island_;
  Corners blocked_;
  Edges seen_;
};

}  // namespace

int trail_length(const Island& island, Edges roads, Corners blocked) {
  const std::optional<int> length = TreeWalk{island, roads, blocked}.longest();
  return length ? *length : TrailSearch{island, blocked}.longest(roads);
}

Corners blocking(const State& state, Seat seat) {
  return state.buildings() - state[seat].buildings();
}

}  // namespace hexhold::classic
