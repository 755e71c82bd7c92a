#include "rules/classic/actions.hpp"

namespace hexhold::classic {
namespace {

class TrailFinder {
 public:
  TrailFinder(const Island& island, Corners blocked) : island_(&island), blocked_(blocked) {}

  int longest_from(Corner at, Edges unused) {
    int longest = 0;
    for (const Edge edge : (*island_)[at].edges& unused) {
      seen_.add(edge);
      const Corner next = island_->other_end(edge, at);
      longest = std::max(longest, 1 + (blocked_.has(next) ? 0 : longest_from(next, unused - edge)));
    }
    return longest;
  }
  Edges seen() const { return seen_; }

 private:
  const Island* island_;
  Corners blocked_;
  Edges seen_;
};

/// The holder keeps an award while among the leaders; else a lone leader takes it.
std::optional<Seat> judge(std::optional<Seat> holder, Seats best) {
  if (holder && best.has(*holder)) return holder;
  if (best.size() == 1) return best.front();
  return std::nullopt;
}

}  // namespace

int trail_length(const Island& island, Edges roads, Corners blocked) {
  TrailFinder finder{island, blocked};
  int longest = 0;
  // A trail that starts in the middle of a line could be longer, so only ends and forks are tried.
  for (const Corner corner : island.ends_of(roads))
    if (blocked.has(corner) || (island[corner].edges & roads).size() != 2)
      longest = std::max(longest, finder.longest_from(corner, roads));
  // That leaves plain rings, which have neither.
  for (const Edge edge : roads)
    if (!finder.seen().has(edge))
      longest = std::max(longest, finder.longest_from(island[edge].ends.front(), roads));
  return longest;
}

Corners blocking(const State& state, Seat seat) {
  return state.buildings() - state[seat].buildings();
}

std::optional<Seat> Classic::road_holder(const State& state, RoadChange /*change*/) const {
  const auto length = [&](Seat seat) -> int { return state[seat].road_length; };
  return judge(state.longest_road, leaders(state, shortest_longest_road, length));
}

void measure_roads(Play& play, Seats seats, RoadChange::Cause cause) {
  State& state = play.state();
  RoadChange change{cause, seats - state.playing};
  for (const Seat seat : seats) {
    const int length = trail_length(*state.island, state[seat].roads, blocking(state, seat));
    if (length != state[seat].road_length) change.seats.add(seat);
    state[seat].road_length = static_cast<Count>(length);
  }
  if (change.seats.any())
    move_award(play, "longest_road", state.longest_road, rules(state).road_holder(state, change));
}

void judge_largest_army(Play& play) {
  State& state = play.state();
  const auto knights = [&](Seat seat) { return state[seat].knights(); };
  move_award(play, "largest_army", state.largest_army,
             judge(state.largest_army, leaders(state, smallest_largest_army, knights)));
}

void move_award(Play& play, Word award, std::optional<Seat>& holder, std::optional<Seat> to) {
  if (holder == to) return;
  play.tell(everyone, AwardMoved{award, holder, to});
  holder = to;
}

}  // namespace hexhold::classic
