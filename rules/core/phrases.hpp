#pragma once

#include "rules/core/phrase.hpp"

namespace hexhold {

/// Everything that the engine says, whatever the game.
struct CorePhrases {
  // Refusals.
  Phrase game_over{"core.game_over", "The game is over."};
  Phrase out_of_game{"core.out_of_game", "You are out of this game, but you can watch."};
  Phrase wait_for_others{"core.wait_for_others", "Wait for the others to finish."};
  Phrase choice_not_open{"core.choice_not_open", "That choice is not open to you. Pick another."};
  Phrase not_your_turn{"core.not_your_turn", "Wait for your turn."};

  // Why a record's luck is refused.
  Phrase chance_impossible{"core.chance_impossible", "a chance value is impossible"};
  Phrase chance_missing{"core.chance_missing", "a chance value is missing"};
  Phrase chance_left_over{"core.chance_left_over", "a chance value is left over"};

  // Why hexes make no map. Each is part of a longer sentence.
  Phrase too_many_hexes{"map.too_many_hexes", "a map has at most {} hexes"};
  Phrase too_spread_out{"map.too_spread_out",
                        "the hexes are so spread out that they have over 384 corners or 512 edges"};
  Phrase hex_not_once{"map.hex_not_once", "the hex {} must be listed once"};
};
inline constexpr CorePhrases core_phrases;

}  // namespace hexhold
