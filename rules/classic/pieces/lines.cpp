#include "rules/classic/actions.hpp"

namespace hexhold::classic {
namespace {

/// Follows the lines that a seat's roads or ships form.
class Lines {
 public:
  Lines(const Island& island, const Edges& pieces, const Corners& anchors)
      : island_(&island), pieces_(pieces), anchors_(anchors) {}

  /// The corners that lines from `start` reach, if each stops at an anchor and none enters
  /// `closed`.
  Corners reach(Corner start, const Corners& closed = {}) const {
    Corners reached{start};
    for (Corners frontier = reached; frontier.any(); reached |= frontier) {
      const Edges onward = island_->edges_at(frontier - anchors_) & pieces_;
      frontier = island_->ends_of(onward) - reached - closed;
    }
    return reached;
  }

  /// Whether a line from `first` and one from `second` can both end at an anchor, with no corner in
  /// common. `passed` is the first line so far.
  bool both_anchor(Corner first, Corner second, Corners passed = {}) const {
    passed.add(first);
    if (anchors_.has(first)) return reach(second, passed).meets(anchors_);
    return std::ranges::any_of((*island_)[first].edges & pieces_, [&](Edge piece) {
      const Corner next = island_->other_end(piece, first);
      return next != second && !passed.has(next) && both_anchor(next, second, passed);
    });
  }

 private:
  const Island* island_;
  Edges pieces_;
  Corners anchors_;
};

}  // namespace

PlaceInLine place_in_line(const Island& island, const Edges& pieces, const Corners& anchors,
                          Edge piece) {
  const Edges others = pieces - piece;
  const Corner from = island[piece].from;
  const Corner to = island[piece].to;
  const auto is_loose = [&](Corner end) {
    return !anchors.has(end) && !island[end].edges.meets(others);
  };
  if (is_loose(from) || is_loose(to)) return PlaceInLine::open;

  const Lines lines{island, others, anchors};
  if (lines.both_anchor(from, to)) return PlaceInLine::closed;
  // F15: the other pieces close a ring, with no anchor on it but at an end of this one.
  const bool on_ring = anchors.has(from) ? lines.reach(to).has(from) : lines.reach(from).has(to);
  return on_ring ? PlaceInLine::open : PlaceInLine::inner;
}

}  // namespace hexhold::classic
