#include "server/identity/name.hpp"

#include "server/identity/line.hpp"

namespace hexhold::server {

std::string read_name(std::string_view typed) {
  return read_line(typed,
                   {.max_characters = max_name_characters,
                    .code = "bad_name",
                    .invalid = "That name is not valid text.",
                    .empty = "Type a name, so that the others know you.",
                    .too_long = "Choose a name of at most 32 characters.",
                    .disturbing = "Choose a name without line breaks or control characters."});
}

}  // namespace hexhold::server
