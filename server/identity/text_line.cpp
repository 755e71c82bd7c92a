#include "server/identity/text_line.hpp"

#include <algorithm>
#include <boost/locale/encoding_utf.hpp>

#include "server/refusal.hpp"

namespace hexhold::server {

namespace {

namespace conv = boost::locale::conv;

constexpr std::u32string_view blanks =
    U" \t\r\n\u00A0\u1680\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200A"
    U"\u200B\u200C\u200D\u200E\u200F\u202F\u205F\u2060\u2800\u3000\u3164\uFEFF";

bool is_control_character(char32_t character) {
  const auto within = [character](char32_t low, char32_t high) {
    return low <= character && character <= high;
  };
  const bool is_control = character < 0x20 || within(0x7F, 0x9F);
  const bool is_line_break_or_bidi = within(0x2028, 0x202E) || within(0x2066, 0x2069);
  return is_control || is_line_break_or_bidi;
}

std::u32string decode(std::string_view text, const TextLineRules& rules) {
  try {
    return conv::utf_to_utf<char32_t>(std::string{text}, conv::stop);
  } catch (const conv::conversion_error&) {
    throw RefusalError{rules.code, rules.invalid};
  }
}

}  // namespace

std::string read_text_line(std::string_view typed, const TextLineRules& rules) {
  std::u32string line = decode(typed, rules);
  line.erase(line.find_last_not_of(blanks) + 1);
  line.erase(0, line.find_first_not_of(blanks));

  if (line.empty()) throw RefusalError{rules.code, rules.empty};
  if (std::ssize(line) > rules.max_characters)
    throw RefusalError{rules.code, {rules.too_long, rules.max_characters}};
  if (std::ranges::any_of(line, is_control_character))
    throw RefusalError{rules.code, rules.has_controls};
  return conv::utf_to_utf<char>(line);
}

}  // namespace hexhold::server
