#pragma once

#include "bots/judge.hpp"

namespace hexhold::bots::escape_bot {

/// In cards that the team is short of, unless they say otherwise. `hexhold-tune climb` finds them.
struct EscapeWeights {
  double income = 1.14;          ///< of future income, against cards in hand
  double last_rolls = 4.9;       ///< too late for their cards to reach the right hand
  double spread = 1.54;          ///< of the doubt about a resource's income
  double surplus = 0.166;        ///< a card that nothing needs
  double harbor = 0.4;           ///< of a card, for each that a harbour saves
  double hold = 7.73;            ///< stocked, and so safe from a 7
  double undocked_hold = 0.125;  ///< of that, to a seat that can't stock yet
  double draw = 0.793;           ///< a card less to dig through
  double berth = 1.78;           ///< the first settlement beside the starship
  double ship_city = 4.55;
  double joined = 4.1;           ///< one team fewer
  double gap = 1.27;             ///< a road still to build, besides its price
  double road_makings = 0.14;    ///< a landing's own lumber and brick
  double site = 0.285;           ///< of what settling the best corner would bring
  double road_away = 0.388;      ///< of that, for each road still to build
  double saving = 0.181;         ///< of a goal's gain, as its cards come together
  double ready = 0.159;          ///< of its gain, on top, once they have
  double discard = 0.457;        ///< the share of a hand's worth that a 7 takes
  double nearly_full = 0.302;    ///< of the risk of a 7, at the limit itself
  double progress_card = 0.836;  ///< unplayed
  double urgency = 15;           ///< times the berth's and the city's gain, as time runs out
};

/// What a position promises the team. At its heart is a budget: for each resource, what the escape
/// still needs against what all hands hold and the rolls that are left should bring.
class EscapeOutlook {
 public:
  EscapeOutlook(const State& state, const EscapeWeights& weights);

  /// The budget, what is done, and how near the next steps are.
  double position() const { return position_; }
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
    std::array<Corners, 3> sites{};  ///< open corners, by the roads that they lack
    int to_others = 0;               ///< roads to the nearest other team
    int to_berth = 0;                ///< roads to an open corner beside the starship
  };

  Team survey(Seat member) const;
  Income needs(double roads) const;
  void draw_up_budget(const Income& needed);
  double worth(const Goods& cards) const;
  /// What one more card from each hex beside `corner` would bring.
  double yield_at(Corner corner) const;
  double settlement_gain(Corners sites) const;
  Goals goals(Seat seat) const;
  double risk_of_seven(Seat seat) const;

  const State& state_;
  const EscapeWeights& weight_;
  Corners open_, berths_;
  Seats docked_;
  bool berth_settled_;
  int rolls_left_;
  int draws_left_;
  double urgency_;      ///< of docking, without which no card is safe for long
  double cards_a_pip_;  ///< that will come in time to be of use
  Income worth_{};      ///< of one more card
  double shortfall_ = 0;
  double position_ = 0;
  std::array<Team, max_seats> team_of_{};
};

}  // namespace hexhold::bots::escape_bot
