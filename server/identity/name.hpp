#pragma once

#include <string>
#include <string_view>

namespace hexhold::server {

/// Throws `Refused` for a name that is unfit: see line.hpp.
std::string read_name(std::string_view typed, int max_characters);

}  // namespace hexhold::server
