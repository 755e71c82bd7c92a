#include "server/identity/text_line.hpp"

#include "server/identity/unicode.hpp"
#include "server/refusal.hpp"

namespace hexhold::server {

std::string read_text_line(std::string_view typed, const TextLineRules& rules) {
  if (!is_utf8(typed)) throw RefusalError{rules.code, rules.invalid};
  std::string line = trim_invisible(typed);
  if (line.empty()) throw RefusalError{rules.code, rules.empty};
  if (count_characters(line) > rules.max_characters)
    throw RefusalError{rules.code, {rules.too_long, rules.max_characters}};
  if (has_controls(line)) throw RefusalError{rules.code, rules.has_controls};
  return line;
}

}  // namespace hexhold::server
