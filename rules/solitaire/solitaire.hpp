#pragma once

#include "rules/classic/classic.hpp"

namespace hexhold::solitaire {

/// The game is lost when this many hexes are destroyed (S12).
inline constexpr int fatal_destruction = 5;

/// The view's extra.
struct Devastation {
  Hexes destroyed;
  int limit = fatal_destruction;
};
HEXHOLD_EXTRA(Devastation, (destroyed, limit))

/// The die that says how many cards a Monopoly takes.
struct MonopolyRolled {
  Seat seat{};
  Good resource{};
  int die = 0;
};
HEXHOLD_EVENT(MonopolyRolled, (seat, resource, die))

/// One player against the robber: docs/rules/solitaire.md.
class Solitaire final : public classic::Classic {
 public:
  using Classic::Classic;

  std::optional<Phrase> map_refusal(const Map& map) const override;
  std::optional<BoardFault> board_fault(const Setup& setup, const Board& board) const override;
  void starting_cards(Play& play, Seat seat, Corner corner, bool second) const override;
  void begin_turn(Play& play) const override;
  std::optional<Refusal> turn_refusal(const State& state, Seat seat,
                                      const MoveType& type) const override;
  void seven(Play& play) const override;
  void knight(Play& play, Seat seat) const override;
  void monopoly(Play& play, Seat seat, Good resource) const override;
  std::optional<Outcome> outcome(const State& state) const override;
  bool points_can_change(const State& state) const override;
  void annotate(const State& state, View& view) const override;
  Fault broken_invariant(const State& state) const override;
};

const classic::Classic& game();

}  // namespace hexhold::solitaire
