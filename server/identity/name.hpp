#pragma once

#include <string>
#include <string_view>

namespace hexhold::server {

/// A player's name, checked and trimmed by `read_text_line`.
std::string read_name(std::string_view typed, int max_characters);

}  // namespace hexhold::server
