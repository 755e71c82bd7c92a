#pragma once

#include "rules/seafarers/actions.hpp"
#include "rules/seafarers/prospects.hpp"
#include "rules/seafarers/seafarers.hpp"

namespace hexhold::seafarers {

/// Seafarers, as a layer over the game `Base`. Other layers can be stacked on it.
template <class Base>
class Seafaring : public Base {
 public:
  using Base::Base;

  /// The corners between which a line of a seat's ships is closed (F13).
  virtual Corners anchors(const State& state, Seat seat) const { return state[seat].buildings(); }

  // The map: F1, F24 and F39.

  const Map& map(const Setup& setup) const override { return chosen_map(setup); }

  std::optional<Phrase> map_refusal(const Map& map) const override { return sea_map_refusal(map); }

  std::optional<BoardFault> table_refusal(const Setup& setup) const override {
    if (is_start_barren(*setup.map)) return BoardFault{phrases.barren_start};
    return Base::table_refusal(setup);
  }

  std::optional<int> most_points(const Setup& setup) const override {
    const std::optional<int> ashore = Base::most_points(setup);
    return ashore ? std::optional{*ashore + most_bonus_points(setup)} : std::nullopt;
  }

  std::optional<BoardFault> board_fault(const Setup& setup, const Board& board) const override {
    return sea_board_fault(setup, board);
  }

  // Set-up: F5 to F7.

  void begin_game(Play& play) const override {
    add_part(play.state().parts,
             Seas{.ships = List<Edges, max_seats>::sized(play.state().players.size())});
    Base::begin_game(play);
  }

  Corners opening_sites(const State& state) const override {
    return Base::opening_sites(state) & start_corners(state);
  }

  void starting_cards(Play& play, Seat seat, Corner corner, bool second) const override {
    Base::starting_cards(play, seat, corner, second);
    if (second) queue_starting_gold(play, seat, corner);
  }

  // The turn: F8, F12, F35 and F36.

  // Whoever builds between two turns is another seat than the one whose turn it was, so one reset
  // serves them all.
  void begin_turn(Play& play) const override {
    seas(play).new_ships = {};
    seas(play).have_moved = {};
    Base::begin_turn(play);
  }

  void turn_moves(const State& state, Seat seat, Moment moment, Moves& moves) const override {
    Base::turn_moves(state, seat, moment, moves);
    if (classic::is_moment_for<BuildShip>(moment)) list_ship_builds(state, seat, moves);
    if (classic::is_moment_for<MoveShip>(moment))
      list_ship_moves(state, seat, anchors(state, seat), moves);
  }

  bool might_buy(const State& state, Seat seat) const override {
    return Base::might_buy(state, seat) ||
           (state[seat].hand.cards() >= ship_price.cards() && ship_sites(state, seat).any());
  }

  // Where pieces go: F2, F3, F6 and F9 to F11.

  Edges road_sites(const State& state, Seat seat) const override {
    return (Base::road_sites(state, seat) - seas(state).all_ships()).where([&](Edge edge) {
      return touches_land(state.board, (*state.island)[edge].hexes);
    });
  }

  Corners open_corners(const State& state) const override {
    return Base::open_corners(state) & state.island->corners_of(state.board.land());
  }

  classic::Routes routes(const State& state, Seat seat) const override {
    return {state[seat].roads, seas(state).of(seat), state[seat].buildings()};
  }

  Edges free_route_sites(const State& state, Seat seat) const override {
    return Base::free_route_sites(state, seat) | ship_sites(state, seat);
  }

  void free_routes(const State& state, Seat seat, const Edges& edges, Moves& moves) const override {
    Base::free_routes(state, seat, edges, moves);
    classic::list_each<BuildShip>(ship_sites(state, seat) & edges, moves);
  }

  void place_free_route(Play& play, Seat seat, const Move& move) const override {
    if (const auto* ship = move.get_if<BuildShip>())
      place_ship(play, seat, ship->edge);
    else
      Base::place_free_route(play, seat, move);
  }

  // What they bring about: F20, F29 and F30.

  void road_placed(Play& play, Seat seat, Edge edge) const override {
    Base::road_placed(play, seat, edge);
    lift_fog(play, seat, edge);
  }

  void settlement_placed(Play& play, Seat seat, Corner corner) const override {
    Base::settlement_placed(play, seat, corner);
    classic::measure_roads(play, {seat}, classic::RoadChange::Cause::lengthened);
    claim_bonus(play, seat, corner);
  }

  // The roll: F21 and F25.

  void produce(Play& play, Dice dice) const override {
    Base::produce(play, dice);
    queue_gold_picks(play, this->producing(play.state(), dice.sum()));
  }

  const Yield& yield(Terrain terrain) const override {
    return terrain == Terrain::gold ? gold_yield : Base::yield(terrain);
  }

  void robber_moves(const State& state, Seat seat, Moves& moves) const override {
    Base::robber_moves(state, seat, moves);
    list_pirate_moves(state, seat, moves);
  }

  // The score and the end: F34 and G4.

  Score score(const State& state, Seat seat) const override {
    Score sum = Base::score(state, seat);
    sum.other += bonus_points(state, seat);
    return sum;
  }

  bool points_can_change(const State& state) const override {
    if (Base::points_can_change(state)) return true;
    AnchorsBySeat all;
    for (const Seat seat : state.playing) all[index(seat)] = anchors(state, seat);
    return do_ships_still_matter(state, all);
  }

  void annotate(const State& state, View& view) const override {
    Base::annotate(state, view);
    List<StuckShip, ships_a_seat> stuck;
    for (const Moment moment : MoveShip::traits.when)
      if (const auto seat = classic::acting_at(state, moment))
        stuck = stuck_ships(state, *seat, anchors(state, *seat));
    add_to_view(state, view, stuck);
  }

  Fault broken_invariant(const State& state) const override {
    if (Fault broken = broken_sea_invariant(state)) return broken;
    return Base::broken_invariant(state);
  }
};

}  // namespace hexhold::seafarers
