#pragma once

#include "rules/core/phrase.hpp"
#include "rules/core/state.hpp"

namespace hexhold::bots {

/// Something that only one game has, and that the coach can name as the reason for a better move.
struct Advantage {
  Phrase sentence;
  /// How much of it a seat has. More is better, and a mean gain of a half is worth a mention.
  double (*measure)(const State&, Seat) = nullptr;
  bool is_minor = false;  ///< It is named only if the lines differ in nothing else that has a name.
};

}  // namespace hexhold::bots
