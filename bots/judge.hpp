#pragma once

#include <functional>

#include "bots/portrait.hpp"
#include "bots/transfers.hpp"
#include "rules/classic/classic.hpp"

namespace hexhold::bots {

/// How many cards of each resource come in 36 rolls.
using Income = std::array<double, resources.size()>;

/// How good a position is for the seat that is thinking.
using Appraisal = std::function<double(const State&)>;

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
  /// Whether a move's worth shows only after others have answered it. No plan holds such a move.
  virtual bool is_gamble(const State& /*state*/, const Move& /*move*/) const { return false; }
  /// A gamble worth taking now, or the next choice within one.
  virtual std::optional<Move> gamble(const State& state, Seat seat, const Moves& moves,
                                     const Appraisal& appraise) const;

  /// Whether, by what all can see, a seat is so near a win that nobody should trade with it.
  virtual bool about_to_win(const State& state, Seat seat) const;
  /// Whether all win or lose together.
  virtual bool plays_as_team() const { return false; }
  /// Whether `hard` searches better with `value` than with the game's network.
  virtual bool beats_network() const { return false; }
  /// The cards that an event moves.
  virtual Transfers transfers(const Event& event) const { return classic_transfers(event); }
  /// Adds what the game's own rules bring to the portrait of each seat that is still playing.
  virtual void add_traits(const State& /*state*/, Portraits& /*portraits*/) const {}

 protected:
  Income income(const State& state, Corners settlements, Corners cities) const;
  /// The worth of the best corners that a seat could settle next, less for each road needed.
  double room_to_grow(const State& state, Seat seat) const;
};

/// From 0 to 1: how near a hand is to paying a price. The last card counts most.
double nearness(const Goods& hand, const Goods& price);

}  // namespace hexhold::bots
