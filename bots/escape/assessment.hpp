#pragma once

#include "bots/escape/parameters.hpp"
#include "bots/evaluation/income.hpp"

namespace hexhold::bots::escape_bot {

/// Works out what one position promises the team. Its core is a balance for each resource: what all
/// hands hold and the remaining rolls should bring, against what the escape still needs.
class Assessment {
 public:
  /// How far things are from one network of joined roads, in roads still to build.
  struct Distances {
    std::array<Corners, 3> sites{};  ///< The open corners at each distance.
    int to_other_network = 0;
    int to_berth = 0;
  };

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
  bool is_ship_open() const { return docked_.any(); }
  const Corners& berths() const { return berths_; }

  int teams() const { return team_count_; }
  Seats team_of(Seat seat) const { return teams_[index(seat)]; }
  double missing_roads() const { return missing_roads_; }
  const Distances& distances(Seat seat) const { return distances_[index(seat)]; }
  /// What the best settlement that is so many roads away from the seat's network would gain.
  double site_gain(Seat seat, std::size_t roads) const { return site_gains_[index(seat)][roads]; }
  /// How many rolls the others make before the seat's next.
  int rolls_before(Seat seat) const;

  const PerResource& income(Seat seat) const { return incomes_[index(seat)]; }
  double needed(Good good) const { return needed_[index(good)]; }
  /// What is held and should still come of a resource, less what is needed.
  double spare(Good good) const { return spare_[index(good)]; }
  double value_of(const Goods& cards) const;
  /// The value of the further cards that a new settlement or city would earn in the rest of the
  /// game.
  double income_gain(Corner corner, classic::Item building) const;

 private:
  /// Something to save up for.
  struct Goal {
    Goods price;
    double gain = 0;
  };
  using Goals = List<Goal, 9>;

  Distances distances_from(Seat member) const;
  /// The cards that the escape still takes, if it takes this many more roads.
  PerResource cards_needed(double roads) const;
  /// Sets the value of each resource's cards, and adds the balance to the position's value.
  void balance_resources();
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
  int team_count_ = 0;
  double missing_roads_ = 0;
  PerResource needed_{}, spare_{};
  // These are by seat.
  std::array<Distances, max_seats> distances_{};
  std::array<Seats, max_seats> teams_{};
  std::array<std::array<double, 3>, max_seats> site_gains_{};
  std::array<PerResource, max_seats> incomes_{};
};

int manuals_in_deck(const State& state);

}  // namespace hexhold::bots::escape_bot
