#pragma once

#include "rules/core/phrase.hpp"

namespace hexhold::classic {

/// Why a table can't play on a player's own map.
struct MapPhrases {
  Phrase target_too_high{
      "classic.target_too_high",
      "Nobody could score more than {} points on this map. Lower the points to win, or add land."};
};
inline constexpr MapPhrases map_phrases;

}  // namespace hexhold::classic
