#include "rules/seafarers/actions.hpp"

namespace hexhold::seafarers {
namespace {

/// Follows the lines that a seat's ships form.
class Lines {
 public:
  Lines(const Island& island, const Edges& ships, const Corners& anchors)
      : island_(&island), ships_(ships), anchors_(anchors) {}

  /// The corners that lines from `start` reach, if each stops at an anchor and none enters
  /// `closed`.
  Corners reach(Corner start, const Corners& closed = {}) const {
    Corners reached{start};
    for (Corners frontier = reached; frontier.any(); reached |= frontier) {
      const Edges onward = island_->edges_at(frontier - anchors_) & ships_;
      frontier = island_->ends_of(onward) - reached - closed;
    }
    return reached;
  }

  /// Whether a line from `first` and one from `second` can both end at an anchor, with no corner in
  /// common. `passed` is the first line so far.
  bool both_anchor(Corner first, Corner second, Corners passed = {}) const {
    passed.add(first);
    if (anchors_.has(first)) return reach(second, passed).meets(anchors_);
    return std::ranges::any_of((*island_)[first].edges & ships_, [&](Edge ship) {
      const Corner next = island_->other_end(ship, first);
      return next != second && !passed.has(next) && both_anchor(next, second, passed);
    });
  }

 private:
  const Island* island_;
  Edges ships_;
  Corners anchors_;
};

std::optional<WhyStuck> why_not_lifted(const State& state, Seat seat, const Corners& anchors,
                                       Edge ship) {
  const Seas& sea = seas(state);
  if (const auto held = why_held(*state.island, sea.of(seat), anchors, ship)) return held;
  if (sea.new_ships.has(ship)) return WhyStuck::built_this_turn;
  if (pirate_waters(state).has(ship)) return WhyStuck::beside_pirate;
  if (sea.have_moved.has(seat)) return WhyStuck::already_moved;
  return std::nullopt;
}

/// F17. The ship's own edge still counts as taken, so it is not among them.
Edges landing_sites(const State& state, Seat seat, Edge ship) {
  return edges_to_sail(state, seat, seas(state).of(seat) - ship) - pirate_waters(state);
}

}  // namespace

std::optional<WhyStuck> why_held(const Island& island, const Edges& ships, const Corners& anchors,
                                 Edge ship) {
  const Edges others = ships - ship;
  const Corner from = island[ship].from;
  const Corner to = island[ship].to;
  const auto is_loose = [&](Corner end) {
    return !anchors.has(end) && !island[end].edges.meets(others);
  };
  if (is_loose(from) || is_loose(to)) return std::nullopt;

  const Lines lines{island, others, anchors};
  if (lines.both_anchor(from, to)) return WhyStuck::closed;
  // F15: the other ships close a ring, with no anchor on it but at an end of this one.
  const bool on_ring = anchors.has(from) ? lines.reach(to).has(from) : lines.reach(from).has(to);
  return on_ring ? std::nullopt : std::optional{WhyStuck::not_open};
}

void list_ship_moves(const State& state, Seat seat, const Corners& anchors, Moves& moves) {
  if (seas(state).have_moved.has(seat)) return;
  for (const Edge from : seas(state).of(seat))
    if (!why_not_lifted(state, seat, anchors, from))
      for (const Edge to : landing_sites(state, seat, from)) moves.emplace_back(MoveShip{from, to});
}

List<StuckShip, ships_a_seat> stuck_ships(const State& state, Seat seat, const Corners& anchors) {
  List<StuckShip, ships_a_seat> stuck;
  for (const Edge ship : seas(state).of(seat)) {
    if (const auto why = why_not_lifted(state, seat, anchors, ship))
      stuck.push_back({ship, *why});
    else if (landing_sites(state, seat, ship).empty())
      stuck.push_back({ship, WhyStuck::nowhere_to_go});
  }
  return stuck;
}

bool can_ever_place_ship(const State& state, Seat seat, const Corners& anchors) {
  const Edges& ships = seas(state).of(seat);
  if (ships_left(state, seat) > 0 && edges_to_sail(state, seat, ships).any()) return true;
  return std::ranges::any_of(ships, [&](Edge ship) {
    return !why_held(*state.island, ships, anchors, ship) &&
           edges_to_sail(state, seat, ships - ship).any();
  });
}

std::optional<Refusal> MoveShip::refusal_if_unlisted(const State& state, Seat seat) {
  if (seas(state).have_moved.has(seat)) return Refusal{"one_ship_move", phrases.ship_already_moved};
  return Refusal{"no_open_ship", phrases.no_ship_to_move};
}

void MoveShip::perform(Play& play, Seat seat) const {
  Seas& sea = seas(play);
  sea.of(seat).remove(from);
  sea.of(seat).add(to);
  sea.have_moved.add(seat);
  play.emit(everyone, ShipMoved{seat, from, to});
  classic::measure_roads(play, {seat}, classic::RoadChange::Cause::cut);  // F20
  lift_fog(play, seat, to);
}

}  // namespace hexhold::seafarers
