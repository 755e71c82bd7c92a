#pragma once

#include "rules/core/view.hpp"

namespace hexhold::bots {

/// What each seat remembers of the game's events: which cards each hand holds for certain, and whom
/// it has asked for what. It may start in the middle of a game, and then just knows less.
class Memory {
 public:
  /// Takes in one move's events. Each seat learns only what it was allowed to see.
  void note(const AddressedEvents& events);

  const Counted& counted_by(Seat seat) const { return counted_[index(seat)]; }
  /// Those to whom `maker` has made an offer in its last so many turns, the present one included.
  Seats asked_by(Seat maker, int turns) const;
  /// Whether that is one of the last offers of `maker`'s that led to no trade.
  bool was_refused(Seat maker, const Goods& give, const Goods& get) const;

 private:
  struct Terms {
    Goods give, get;

    bool operator==(const Terms&) const = default;
  };
  /// What one seat has offered.
  struct Dealings {
    std::array<Seats, max_seats> asked{};  ///< By turn, from the seat's latest backwards.
    List<Terms, 3> refused;                ///< An offer counts as refused until it is taken.
  };

  void note_dealings(const Event& event);

  std::array<Counted, max_seats> counted_{};
  std::array<Dealings, max_seats> dealings_{};
};

}  // namespace hexhold::bots
