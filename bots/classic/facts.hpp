#pragma once

#include "bots/evaluation/evaluator.hpp"
#include "bots/evaluation/sites.hpp"

// The quantities that the classic features are scaled from.
namespace hexhold::bots::classic_bot {

/// How many of a development card a seat holds. Those bought this turn count by their probability,
/// or a lucky guess at the deck would sway a purchase.
double cards_held(const State& state, Seat seat, Card card);

/// What is the same for all seats, and is worked out once for a position.
struct SharedFacts {
  SharedFacts(const State& state, const Evaluator& evaluator);

  std::array<double, max_hexes> expected_pips{};
  std::array<SitesByDistance, max_seats> sites{};  ///< They reach two roads far.
  Seat next_roller{};
  int turns_played = 0;
};

/// One seat's side of a position.
struct Facts {
  Facts(const State& position, const Evaluator& game_evaluator, const SharedFacts& shared_facts,
        Seat own_seat);

  double held(Card card) const { return cards_held(state, seat, card); }
  /// How many more cards the seat needs for an item, after trading its spare ones with the bank.
  int cards_short_of(classic::Item item) const;
  /// The quality of the best of some corners. A resource that the seat lacks counts for more.
  double best_site(Corners corners) const;
  /// The cards that the best harbour at these corners would save the seat in 36 rolls.
  double best_harbor_saving(Corners corners) const;
  /// The cards that all the seat's income would buy from the bank.
  double tradeable_income() const;
  /// The sites at most one road away that no rival is as near to.
  Corners uncontested_sites() const;

  const State& state;
  const Evaluator& evaluator;
  const SharedFacts& shared;
  Seat seat;
  const Player& player;
  const SitesByDistance& sites;
  Supply supply;
  Goods rates;

  double hidden_points = 0;
  double points_needed = 0;

  PerResource income;         ///< It counts the number tokens alone.
  double blocked_income = 0;  ///< The part of `income` that is not expected to arrive.
  double corner_bonuses = 0;

  int cards_over_limit = 0;  ///< It is negative below the discard limit.
  /// These count as `out_of_reach` if the seat has no place or no piece for the item.
  int short_of_city = 0, short_of_settlement = 0, short_of_road = 0, short_of_card = 0;
  static constexpr int out_of_reach = 4;

  /// With a lead of 1 or more, the seat has enough for the award.
  int road_lead = 0, army_lead = 0;
  double knights_held = 0;

  int turns_until_roll = 0;

 private:
  void count_points();
  void count_blocks_and_bonuses();
  void count_hand();
  void count_leads();
};

}  // namespace hexhold::bots::classic_bot
