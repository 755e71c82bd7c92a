#pragma once

#include "rules/classic/classic.hpp"
#include "rules/thermonuclear/events.hpp"
#include "rules/thermonuclear/phrases.hpp"

namespace hexhold::thermonuclear {

inline constexpr Option continuation{.key = "continuation",
                                     .slot = classic::options::own_slot,
                                     .label = phrases.continuation_label,
                                     .help = phrases.continuation_help};

inline constexpr Option round_limit{.key = "round_limit",
                                    .slot = classic::options::own_slot + 1,
                                    .label = phrases.round_limit_label,
                                    .help = phrases.round_limit_help,
                                    .kind = OptionKind::number,
                                    .min = 10,
                                    .max = 100,
                                    .can_be_off = true};

/// Walt Destler's Thermonuclear Warfare. While a continuation's classic game runs, each hook
/// hands over to the classic one.
class Thermonuclear final : public classic::Classic {
 public:
  using Classic::Classic;

  // opening.cpp.
  void begin_game(Play& play) const override;
  classic::Stock stock(const State& state) const override;
  void queue_opening(Play& play) const override;
  void starting_cards(Play& play, Seat seat, Corner corner, bool second) const override;

  // building.cpp.
  const Prices& prices(const State& state, Seat seat, classic::Item item) const override;
  Edges road_sites(const State& state, Seat seat) const override;
  Corners settlement_sites(const State& state, Seat seat) const override;
  Corners city_sites(const State& state, Seat seat) const override;
  Corners open_corners(const State& state) const override;
  std::optional<Seat> road_holder(const State& state, classic::RoadChange change) const override;
  bool might_buy(const State& state, Seat seat) const override;

  // missiles.cpp.
  void exchange(Play& play, const Offer& offer, Seat partner) const override;

  // climate.cpp.
  std::optional<Phrase> map_refusal(const Map& map) const override;
  void produce(Play& play, Dice dice) const override;
  Hexes producing(const State& state, int number) const override;

  // terrorist.cpp.
  void seven(Play& play) const override;
  void knight(Play& play, Seat seat) const override;

  // victory.cpp.
  std::optional<int> most_points(const Setup& setup) const override;
  Score score(const State& state, Seat seat) const override;
  std::optional<Outcome> outcome(const State& state) const override;
  bool points_can_change(const State& state) const override;
  bool has_income(const State& state) const override;

  // thermonuclear.cpp.
  void begin_turn(Play& play) const override;
  void turn_moves(const State& state, Seat seat, Moment moment, Moves& moves) const override;
  std::optional<Refusal> turn_refusal(const State& state, Seat seat,
                                      const MoveType& type) const override;
  void after_step(Play& play) const override;
  void annotate(const State& state, View& view) const override;
  Fault broken_invariant(const State& state) const override;
};

const classic::Classic& game();

}  // namespace hexhold::thermonuclear
