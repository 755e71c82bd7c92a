#pragma once

#include <vector>

#include "bots/memory.hpp"
#include "bots/strategy.hpp"

namespace hexhold::bots {

/// Makes the expert's offers. It weighs a deal by what the seat could then do in the rest of its
/// turn, and by how likely it is that a rival holds the cards and wants it.
class Bargainer {
 public:
  Bargainer(const Strategy& strategy, const ValueFunction& value_of, const State& guess, Seat seat,
            const Memory& memory, Random& random);

  /// The offer with the best expected gain, if that is worth the rivals' time.
  std::optional<Move> propose();
  /// Confirms the seat's own offer with the best of those who accepted, or withdraws it.
  Move close(const Offer& offer) const;

 private:
  struct Deal {
    Goods give, get;
    double chance = 0;   ///< that the partner accepts
    double promise = 0;  ///< a quick estimate of the expected gain
  };

  std::vector<Deal> possible_deals() const;
  void estimate_chances(std::vector<Deal>& deals, Seat partner);
  void keep_most_promising(std::vector<Deal>& deals, Seat partner) const;
  /// The value of the best that the seat can do in the rest of its turn.
  double turn_value(const State& state) const;

  const Strategy& strategy_;
  const ValueFunction& value_of_;
  State state_;
  Seat seat_;
  const Memory& memory_;
  Random& random_;
};

}  // namespace hexhold::bots
