#pragma once

#include "rules/core/view.hpp"

namespace hexhold::bots {

/// What each seat remembers of the game's events: which cards each hand holds for certain, and this
/// turn's offers. It may start in the middle of a game, and then just knows less.
class Memory {
 public:
  /// Takes in one move's events. Each seat learns only what it was allowed to see.
  void note(const AddressedEvents& events);

  const Counted& counted_by(Seat seat) const { return counted_[index(seat)]; }
  int offers_this_turn(Seat maker) const;
  bool has_offered(Seat maker, const Goods& give, const Goods& get) const;

 private:
  void note_offer(const Event& event);

  std::array<Counted, max_seats> counted_{};
  List<Offer, 16> offers_;  ///< Only the newest are kept.
};

}  // namespace hexhold::bots
