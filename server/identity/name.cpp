#include "server/identity/name.hpp"

#include <fmt/core.h>

#include "server/identity/text_line.hpp"

namespace hexhold::server {

std::string read_name(std::string_view typed, int max_characters) {
  return read_line(
      typed, {.max_characters = max_characters,
              .code = "bad_name",
              .invalid = "That name is not valid text.",
              .empty = "Type a name, so that the others know you.",
              .too_long = fmt::format("Choose a name of at most {} characters.", max_characters),
              .disturbing = "Choose a name without line breaks or control characters."});
}

}  // namespace hexhold::server
