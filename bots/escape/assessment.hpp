#pragma once

#include "bots/escape/parameters.hpp"
#include "bots/evaluation/income.hpp"

namespace hexhold::bots::escape_bot {

/// Works out what one position promises the team. Its core is a balance for each resource: what all
/// hands hold and the remaining rolls should bring, against what the escape still needs.
class Assessment {
 public:
  Assessment(const State& state, const Parameters& parameters, const YieldTable& yields);

  /// It counts the balance, what the team has achieved, and how near its next steps are.
  double position_value() const { return position_value_; }
  /// It counts what a seat's cards are on their way to buying, less the risk of a 7.
  double hand_value(Seat seat) const;

  /// How many cards the team should expect to lack in the end.
  double shortfall() const { return shortfall_; }
  int rolls_left() const { return rolls_left_; }
  /// The size of the deck, or 0 once both manuals have been drawn.
  int draws_left() const { return draws_left_; }
  bool is_berth_settled() const { return is_berth_settled_; }
  bool is_docked(Seat seat) const { return docked_.has(seat); }

 private:
  /// Something to save up for.
  struct Goal {
    Goods price;
    double gain = 0;
  };
  using Goals = List<Goal, 9>;

  /// How far things are from one network of joined roads, in roads still to build.
  struct Distances {
    std::array<Corners, 3> sites{};  ///< The open corners at each distance.
    int to_other_network = 0;
    int to_berth = 0;
  };

  Distances distances_from(Seat member) const;
  /// The cards that the escape still takes, if it takes this many more roads.
  PerResource cards_needed(double roads) const;
  /// Sets the value of each resource's cards, and adds the balance to the position's value.
  void balance_resources(const PerResource& needed);
  double value_of(const Goods& cards) const;
  /// The value of the further cards that a new settlement or city would earn in the rest of the
  /// game.
  double income_gain(Corner corner, classic::Item building) const;
  double best_settlement_gain(Corners sites) const;
  Goals goals(Seat seat) const;
  /// The probability that the seat must discard before it can spend again, after the present turn.
  double risk_of_seven(Seat seat) const;

  const State& state_;
  const Parameters& parameters_;
  const YieldTable& yields_;
  Corners open_, berths_;
  Seats docked_;
  bool is_berth_settled_;
  int rolls_left_;
  int draws_left_;
  double urgency_;             ///< Docking matters more as time runs out.
  double cards_per_pip_;       ///< It counts only the cards that will come in time to be of use.
  PerResource card_values_{};  ///< The value of one more card of each resource.
  double shortfall_ = 0;
  double position_value_ = 0;
  std::array<Distances, max_seats> distances_{};  ///< By seat.
};

int manuals_in_deck(const State& state);

}  // namespace hexhold::bots::escape_bot
