#pragma once

#include "bots/judge.hpp"

namespace hexhold::bots {

/// What a position promises the team.
class EscapeOutlook {
 public:
  explicit EscapeOutlook(const State& state);

  /// All but the hands: what is aboard, the income, and how near the next steps are.
  double position() const;
  /// What a seat's cards are on their way to buying, less the risk of a 7.
  double hand(Seat seat) const;
  void add_traits(Seat seat, Portrait& portrait) const;

 private:
  /// Something to save up for.
  struct Goal {
    Goods price;
    double gain = 0;
  };
  using Goals = List<Goal, 9>;

  /// A group of connected seats.
  struct Team {
    double site = 0;  ///< the gain of the best corner that needs no more road
    double road = 0;  ///< roughly, the gain of the best next road
  };

  void count_income();
  void survey(Seat member, Team& team);
  /// What one more card from each hex beside `corner` would bring.
  double yield_at(Corner corner) const;
  Goals goals(Seat seat) const;
  double berth_gain() const;
  /// What cards are worth with no goal in mind.
  double plain_worth(const Goods& cards) const;
  double risk_of_seven(Seat seat) const;

  const State* state_;
  Corners berths_;
  Seats docked_;
  bool berth_settled_;
  double time_gone_;  ///< from 0 to 1
  double horizon_;    ///< the cards that a pip will bring in time to be of use
  bool manuals_in_deck_;
  Income income_{};
  double prospects_ = 0;
  std::array<Team, max_seats> team_of_{};
};

}  // namespace hexhold::bots
