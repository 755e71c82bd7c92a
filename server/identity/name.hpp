#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace hexhold::server {

inline constexpr std::size_t max_name_characters = 32;

/// A name without the blanks around it. Throws `Refused` unless it is one short line of visible
/// text that cannot disturb the text around it.
std::string read_name(std::string_view typed);

}  // namespace hexhold::server
