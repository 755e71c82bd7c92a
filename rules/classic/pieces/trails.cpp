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
      const std::array ends{island[edge].from, island[edge].to};
      const auto road = static_cast<Road>(ends_.size());
      ends_.push_back(ends);
      ships_.add_if(routes.ships.has(edge), road);
      for (const Corner end : ends) meeting_[index(end)].add_if(!blocked.has(end), road);
    }
  }

  Roads all() const { return Roads::first(ends_.size()); }
  const std::array<Corner, 2>& ends(Road road) const { return ends_[index(road)]; }
  Corner other_end(Road road, Corner end) const {
    return static_cast<Corner>(index(ends(road)[0]) + index(ends(road)[1]) - index(end));
  }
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

/// Measures roads that hold no ring, as most do, by taking away all that have a loose end until
/// none is left. Each round shortens the longest trail by two. Nothing if there is a ring.
std::optional<int> length_by_pruning(const RoadMap& map) {
  int length = 0;
  for (Roads left = map.all(); left.any(); length += 2) {
    // By end, the roads that meet another there.
    std::array<Roads, 2> joined;
    for (const Road road : left)
      for (std::size_t end = 0; end < joined.size(); ++end)
        joined[end].add_if(map.meeting(road, map.ends(road)[end]).meets(left - road), road);

    if ((joined[0] | joined[1]).empty()) return length + 1;
    const Roads inner = joined[0] & joined[1];
    if (inner == left) return std::nullopt;
    left = inner;
  }
  return length;
}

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
        if (!(map_->meeting(road, start) - road).has_one())
          best = std::max(best, longest_along(road, start, all));
    // That leaves plain rings, which have neither.
    for (const Road road : all - seen_)
      best = std::max(best, longest_along(road, map_->ends(road)[0], all));
    return best;
  }

 private:
  int longest_along(Road first, Corner at, Roads unused) {
    int length = 0;
    Roads onward{first};
    for (; onward.has_one(); ++length) {
      const Road road = onward.front();
      seen_ |= onward;
      unused -= onward;
      at = map_->other_end(road, at);
      onward = map_->meeting(road, at) & unused;
    }
    int rest = 0;
    for (const Road branch : onward) rest = std::max(rest, longest_along(branch, at, unused));
    return length + rest;
  }

  const RoadMap* map_;
  Roads seen_;
};

}  // namespace

int trail_length(const Island& island, const Routes& routes, const Corners& blocked) {
  const RoadMap map{island, routes, blocked};
  const std::optional<int> length = length_by_pruning(map);
  return length ? *length : TrailSearch{map}.longest();
}

int trail_length(const State& state, Seat seat) {
  const Classic& game = rules(state);
  return trail_length(*state.island, game.routes(state, seat), game.blockers(state, seat));
}

}  // namespace hexhold::classic
