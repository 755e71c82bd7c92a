#pragma once

#include "rules/classic/classic.hpp"

namespace hexhold::bots {

/// How many cards of each resource come in 36 rolls.
using Income = std::array<double, resources.size()>;

/// What a bot knows about a game. This one knows classic; a variant's overrides what differs,
/// in bots/<id>/, and is listed in catalog.cpp. All values are in victory points.
class Judge {
 public:
  virtual ~Judge() = default;

  /// How good a position is for `seat`: its own standing, less a share of its rivals'.
  virtual double value(const State& state, Seat seat) const;
  /// What all can see of a seat's prospects.
  virtual double standing(const State& state, Seat seat) const;
  /// What a seat's cards are worth.
  virtual double holdings(const State& state, Seat seat) const;
  /// In how many of 36 rolls a hex is expected to pay.
  virtual double yield(const State& state, Hex hex) const;
  /// What a corner would bring besides its hexes.
  virtual double bonus(const State& state, Seat seat, Corner corner) const;

  /// A move that needs no looking ahead, or that looking one move ahead would misjudge.
  virtual std::optional<Move> obvious(const State& state, Seat seat, const Moves& moves) const;
  /// Whether the seat's answer to this step is a part of the move before it, as moving the robber
  /// is of playing a knight. The two are then judged together.
  virtual bool completes_move(const Step& step) const;

 protected:
  Income income(const State& state, Corners settlements, Corners cities) const;
  /// The worth of the best corners that a seat could settle next, less for each road needed.
  double room_to_grow(const State& state, Seat seat) const;
};

const Judge& judge_of(const Game& game);

}  // namespace hexhold::bots
