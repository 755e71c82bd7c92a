#pragma once

#include "rules/core/phrase.hpp"

namespace hexhold::protocol {

/// What the server says to people who review a game together.
struct TogetherPhrases {
  Phrase not_reviewing{"together.not_reviewing", "Join the review first."};
  Phrase not_leader{"together.not_leader", "Only the leader can hand the lead over."};
  Phrase has_left{"together.has_left", "That person is not in the review."};
  Phrase full{"together.full", "This review has room for no more spectators."};
  Phrase bad_position{"together.bad_position", "This game has the positions 0 to {}."};
  Phrase bad_tab{"together.bad_tab", "A tab is named by 1 to {} small letters."};
};
inline constexpr TogetherPhrases together_phrases;

}  // namespace hexhold::protocol
