#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace hexhold::server {

inline constexpr std::size_t max_name_characters = 32;

/// Throws `Refused` for a name that is unfit: see line.hpp.
std::string read_name(std::string_view typed);

}  // namespace hexhold::server
