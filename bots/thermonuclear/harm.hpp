#pragma once

#include <map>

#include "bots/judge.hpp"
#include "rules/thermonuclear/actions.hpp"

namespace hexhold::bots::thermonuclear_bot {

/// What a seat expects to gain by each kind of violence. Every loss is tried on a copy of the
/// position, appraised alone, and counted by its odds.
class Harm {
 public:
  Harm(const State& state, Seat seat, const Appraisal& appraise);

  /// Of one more missile, after those in the air and less the missile itself.
  double of_strike(const thermonuclear::Warhead& warhead);
  /// Of the answers that a strike on `hex` invites.
  double of_answers(Hex hex);
  /// Of moving the terrorist there and making the best attack.
  double of_terrorist(Hex hex);
  double of_sabotage(const Move& attack, Hex from);
  double of_spent_knight() const;
  /// Of a building's removal, or a city's reduction.
  double of_hit(Corner corner);

 private:
  template <class Change>
  double of(Change change) const;
  double of_stolen_missile(Seat victim, Hex from);

  State state_;  ///< with the fallout of the missiles in the air
  Seat seat_;
  const Appraisal& appraise_;
  double now_ = 0;
  Hexes targeted_;
  std::map<Corner, double> hits_;
};

}  // namespace hexhold::bots::thermonuclear_bot
