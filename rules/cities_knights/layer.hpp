#pragma once

#include "rules/cities_knights/actions.hpp"
#include "rules/cities_knights/cities_knights.hpp"

namespace hexhold::cities_knights {

/// Cities & Knights, as a layer over the game `Base`.
template <class Base>
class CitiesAndKnights : public Base, public Hooks {
 public:
  using Base::Base;

  const Game& chosen_by(const Setup& setup) const override { return chosen_game(setup); }

  const Map& map(const Setup& setup) const override { return chosen_map(setup); }

  // Set-up: K1 to K3 and K74.

  classic::Stock stock(const State& state) const override {
    const auto each = static_cast<Count>(12 + (6 * classic::extensions(state.setup)));
    return {Base::stock(state).bank + Goods::of_each_commodity(each), progress_cards()};
  }

  void begin_game(Play& play) const override {
    add_part(play.state().parts, starting_state(play.state()));
    Base::begin_game(play);
  }

  Step opening_building(Seat seat, bool second) const override {
    return second ? PlaceCity{seat} : Base::opening_building(seat, second);
  }

  // The roll: K3, K7 to K9 and K18.

  void roll(Play& play) const override { roll_event(play, classic::throw_dice(play)); }

  const Yield& yield(Terrain terrain) const override {
    const Yield* own = commodity_yield(terrain);
    return own != nullptr ? *own : Base::yield(terrain);
  }

  void seven(Play& play) const override {
    if (expansion(play).have_landed)
      Base::seven(play);
    else
      classic::call_for_discards(play);
  }

  std::optional<int> discard_limit(const State& state, Seat seat) const override {
    const auto walls = static_cast<int>(expansion(state)[seat].walls.size());
    return Base::discard_limit(state, seat).value() + (cards_a_wall * walls);
  }

  // The turn: K6, K41, K42 and K75.

  void turn_moves(const State& state, Seat seat, Moment moment, Moves& moves) const override {
    Base::turn_moves(state, seat, moment, moves);
    list_turn_moves(state, seat, moment, moves);
  }

  std::optional<Refusal> turn_refusal(const State& state, Seat seat,
                                      const MoveType& type) const override {
    if (const std::optional<Refusal> refused = own_turn_refusal(state, seat, type)) return refused;
    return Base::turn_refusal(state, seat, type);
  }

  void end_turn(Play& play, Seat seat) const override {
    close_turn(play, seat);
    Base::end_turn(play, seat);
  }

  bool might_buy(const State& state, Seat seat) const override {
    return Base::might_buy(state, seat) || might_buy_more(state, seat);
  }

  Goods rates(const State& state, Seat seat) const override {
    return improved_rates(state, seat, Base::rates(state, seat));
  }

  void bank_trades(const State& state, Seat seat, Moves& moves) const override {
    list_trades_at(state, seat, rates(state, seat), moves);
  }

  void spend_road_building(Play& play, Seat seat) const override {
    spend_progress(play, seat, Card::road_building);
  }

  // Knights in the way: K27.

  Corners open_corners(const State& state) const override {
    return Base::open_corners(state) - all_knights(state);
  }

  Corners blockers(const State& state, Seat seat) const override {
    return Base::blockers(state, seat) | (all_knights(state) - knights_of(state, seat));
  }

  // Fallen cities: K16.

  Supply supply(const State& state, Seat seat) const override {
    Supply left = Base::supply(state, seat);
    const auto fallen = static_cast<int>(expansion(state)[seat].fallen.size());
    left.settlements += fallen;
    left.cities -= fallen;
    return left;
  }

  Corners city_sites(const State& state, Seat seat) const override {
    const Corners fallen = fallen_cities(state, seat);
    return fallen.any() ? fallen : Base::city_sites(state, seat);
  }

  void city_placed(Play& play, Seat seat, Corner corner) const override {
    expansion(play)[seat].fallen.erase_if([&](Corner fallen) { return fallen == corner; });
    Base::city_placed(play, seat, corner);
  }

  // The score, leaving and secrets: K44, K73 and K78.

  Score score(const State& state, Seat seat) const override {
    Score sum = Base::score(state, seat);
    sum.other += own_points(state, seat).total();
    return sum;
  }

  // Defender points never run out (K12).
  std::optional<int> most_points(const Setup& /*setup*/) const override { return std::nullopt; }

  bool points_can_change(const State& state) const override {
    return can_own_points_change(state) || Base::points_can_change(state);
  }

  void resign(Play& play, Seat seat) const override {
    // The classic game would take these cards out of play.
    return_progress(play, seat);
    Base::resign(play, seat);
    withdraw_pieces(play, seat);
  }

  std::optional<Glimpse> glimpse(const State& state, Seat seat) const override {
    return glimpse_of(state, seat);
  }

  void redraw_cards(State& state, Seats hidden, Viewer viewer, Chance& chance) const override {
    redraw_progress(state, hidden, viewer, chance);
  }

  void annotate(const State& state, View& view) const override {
    Base::annotate(state, view);
    add_to_view(state, view);
  }

  Fault broken_invariant(const State& state) const override {
    if (Fault broken = broken_own_invariant(state)) return broken;
    return Base::broken_invariant(state);
  }
};

}  // namespace hexhold::cities_knights
