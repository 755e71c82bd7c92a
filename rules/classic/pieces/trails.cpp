#include "rules/classic/actions.hpp"

namespace hexhold::classic {
namespace {

/// One of a seat's roads or ships. They are numbered afresh, so that a set of them fits a register.
enum class Road : std::uint8_t {};
constexpr std::size_t max_roads = 32;
using Roads = Set<Road, std::uint32_t>;

/// A seat's roads as a graph of their own.
class RoadMap {
 public:
  RoadMap(const Island& island, const Routes& routes, const Corners& blocked)
      : joins_(&routes.joins) {
    for (const Edge edge : routes.all()) {
      const Island::EdgeInfo& place = island[edge];
      const auto road = static_cast<Road>(ends_.size());
      ends_.push_back({place.from, place.to});
      if (routes.ships.has(edge)) ships_.add(road);
      for (const Corner end : ends_.back())
        if (!blocked.has(end)) meeting_[index(end)].add(road);
    }
  }

  Roads all() const { return Roads::first(ends_.size()); }
  const std::array<Corner, 2>& ends(Road road) const { return ends_[index(road)]; }
  Corner other_end(Road road, Corner end) const { return ends(road)[ends(road)[0] == end ? 1 : 0]; }
  /// `road` and those onto which a trail can pass from it at a corner: none, if that is blocked.
  Roads meeting(Road road, Corner corner) const {
    const Roads there = meeting_[index(corner)];
    if (ships_.empty() || joins_->has(corner)) return there;
    return ships_.has(road) ? there & ships_ : there - ships_;
  }

 private:
  const Corners* joins_;
  Roads ships_;
  List<std::array<Corner, 2>, max_roads> ends_;
  std::array<Roads, Corners::capacity> meeting_{};
};

/// Measures roads that hold no ring, as most do, by walking each once: the longest trail joins the
/// two deepest branches at some corner.
class TreeWalk {
 public:
  explicit TreeWalk(const RoadMap& map) : map_(&map), unused_(map.all()) {}

  /// Nothing if there is a ring.
  std::optional<int> longest() {
    while (unused_.any()) {
      const Road road = unused_.front();
      unused_.remove(road);
      int through = 1;
      for (const Corner end : map_->ends(road)) through += depth_beyond(road, end);
      longest_ = std::max(longest_, through);
    }
    return met_ring_ ? std::nullopt : std::optional{longest_};
  }

 private:
  int depth_beyond(Road arrival, Corner at) {
    const Roads onward = map_->meeting(arrival, at) - arrival;
    const Roads branches = onward & unused_;
    met_ring_ |= branches != onward;
    unused_ -= branches;

    int deepest = 0;
    for (const Road road : branches) {
      const int depth = 1 + depth_beyond(road, map_->other_end(road, at));
      longest_ = std::max(longest_, deepest + depth);
      deepest = std::max(deepest, depth);
    }
    return deepest;
  }

  const RoadMap* map_;
  Roads unused_;
  int longest_ = 0;
  bool met_ring_ = false;
};

/// Measures any roads, by trying every trail.
class TrailSearch {
 public:
  explicit TrailSearch(const RoadMap& map) : map_(&map) {}

  int longest() {
    const Roads all = map_->all();
    int best = 0;
    // A trail that starts in the middle of a line could be longer, so only ends and forks are
    // tried.
    for (const Road road : all)
      for (const Corner start : map_->ends(road))
        if (map_->meeting(road, start).size() != 2)
          best = std::max(best, longest_along(road, start, all));
    // That leaves plain rings, which have neither.
    for (const Road road : all)
      if (!seen_.has(road)) best = std::max(best, longest_along(road, map_->ends(road)[0], all));
    return best;
  }

 private:
  int longest_along(Road first, Corner start, Roads unused) {
    seen_.add(first);
    unused.remove(first);
    const Corner next = map_->other_end(first, start);
    int rest = 0;
    for (const Road road : map_->meeting(first, next) & unused)
      rest = std::max(rest, longest_along(road, next, unused));
    return 1 + rest;
  }

  const RoadMap* map_;
  Roads seen_;
};

}  // namespace

int trail_length(const Island& island, const Routes& routes, const Corners& blocked) {
  const RoadMap map{island, routes, blocked};
  const std::optional<int> length = TreeWalk{map}.longest();
  return length ? *length : TrailSearch{map}.longest();
}

int trail_length(const State& state, Seat seat) {
  const Classic& game = rules(state);
  return trail_length(*state.island, game.routes(state, seat), game.blockers(state, seat));
}

}  // namespace hexhold::classic
