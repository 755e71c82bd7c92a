#include "server/identity/name.hpp"

#include "server/identity/text_line.hpp"
#include "server/refusal.hpp"

namespace hexhold::server {

std::string read_name(std::string_view typed, int max_characters, std::string_view code) {
  return read_text_line(typed, {.max_characters = max_characters,
                                .code = code,
                                .invalid = phrases.name_invalid,
                                .empty = phrases.name_empty,
                                .too_long = phrases.name_too_long,
                                .has_controls = phrases.name_has_controls});
}

std::optional<std::string> read_optional_name(std::string_view typed, int max_characters,
                                              std::string_view code) {
  if (is_utf8(typed) && trim_invisible(typed).empty()) return std::nullopt;
  return read_name(typed, max_characters, code);
}

std::string read_new_name(std::string_view typed, int max_characters, std::string_view current) {
  return typed == current ? std::string{current} : read_name(typed, max_characters);
}

}  // namespace hexhold::server
