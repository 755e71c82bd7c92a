#pragma once

#include <string>
#include <string_view>

#include "rules/core/phrase.hpp"

namespace hexhold::server {

/// How long a typed line may be, and the refusal for each way in which it can be unfit.
struct TextLineRules {
  int max_characters = 0;
  std::string_view code;
  Phrase invalid;
  Phrase empty;
  Phrase too_long;  ///< Its gap is filled with `max_characters`.
  Phrase has_controls;
};

/// Returns what someone typed, without the blanks around it. Throws RefusalError unless it is one
/// line of visible text, with no character that could reorder the text around it.
std::string read_text_line(std::string_view typed, const TextLineRules& rules);

}  // namespace hexhold::server
