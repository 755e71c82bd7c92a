#pragma once

#include "rules/classic/actions.hpp"
#include "rules/new_catan/events.hpp"

namespace hexhold::new_catan {

/// D.L. Ferenda's Settlers of New Catan: see docs/rules/new-catan.md.
class NewCatan final : public classic::Classic {
 public:
  using Classic::Classic;

  // The planet and the deck: layout.cpp.
  const Map& map(const Setup& setup) const override;
  SharedMap map_from(const maps::MapFile& file) const override;
  std::optional<int> most_points(const Setup& setup) const override;
  Board deal(const Setup& setup, Random& random) const override;
  std::optional<BoardFault> board_fault(const Setup& setup, const Board& board) const override;
  classic::Stock stock(const State& state) const override;
  void begin_game(Play& play) const override;

  // The turn, production, trade and the score: new_catan.cpp.
  void begin_turn(Play& play) const override;
  void turn_moves(const State& state, Seat seat, Moment moment, Moves& moves) const override;
  void any_seat_moves(const State& state, Seat seat, Moment moment, Moves& moves) const override;
  void produce(Play& play, Dice dice) const override;
  Goods rates(const State& state, Seat seat) const override;
  void bank_trades(const State& state, Seat seat, Moves& moves) const override;
  void after_step(Play& play) const override;
  Score score(const State& state, Seat seat) const override;
  bool points_can_change(const State& state) const override;
  void annotate(const State& state, View& view) const override;

  // The pirates: pirates.cpp.
  void seven(Play& play) const override;
  void knight(Play& play, Seat seat) const override;
  std::optional<int> discard_limit(const State& state, Seat seat) const override;
  Hexes robbable(const State& state, Seat victim) const override;

  // Building: scientists.cpp.
  const Prices& prices(const State& state, Seat seat, classic::Item item) const override;
  Corners open_corners(const State& state) const override;
  Corners city_sites(const State& state, Seat seat) const override;

  // invariants.cpp.
  Fault broken_invariant(const State& state) const override;
  bool allows_adjacent_buildings(const State& state) const override;
};

const classic::Classic& game();

}  // namespace hexhold::new_catan
