#pragma once

#include "rules/classic/classic.hpp"
#include "rules/escape/phrases.hpp"

namespace hexhold::escape {

inline constexpr Option open_hands{.key = "open_hands",
                                   .slot = classic::options::own_slot,
                                   .label = phrases.open_hands_label,
                                   .help = phrases.open_hands_help,
                                   .standard = 1};

/// Brent Emerson's Escape: all play together, to stock a starship before the island dies.
class Escape final : public classic::Classic {
 public:
  using Classic::Classic;

  // The deck and the board: layout.cpp.
  const Map& map(const Setup& setup) const override;
  SharedMap map_from(const maps::MapFile& file) const override;
  std::optional<int> most_points(const Setup& /*setup*/) const override { return std::nullopt; }
  classic::Stock stock(const State& state) const override;
  Board deal(const Setup& setup, Random& random) const override;
  std::optional<BoardFault> board_fault(const Setup& setup, const Board& board) const override;

  // Set-up: landing.cpp.
  void queue_opening(Play& play) const override;

  // Playing together: team.cpp.
  Edges road_sites(const State& state, Seat seat) const override;
  Corners settlement_sites(const State& state, Seat seat) const override;
  void road_placed(Play& play, Seat seat, Edge edge) const override;
  Seats hand_viewers(const State& state, Seat seat) const override;

  // Disasters: disaster.cpp.
  void seven(Play& play) const override;
  void produce(Play& play, Dice dice) const override;

  // The turn and the end: escape.cpp.
  void begin_turn(Play& play) const override;
  void turn_moves(const State& state, Seat seat, Moment moment, Moves& moves) const override;
  Score score(const State& state, Seat seat) const override;
  std::optional<Outcome> outcome(const State& state) const override;
  void annotate(const State& state, View& view) const override;
  Fault broken_invariant(const State& state) const override;
};

const classic::Classic& game();

}  // namespace hexhold::escape
