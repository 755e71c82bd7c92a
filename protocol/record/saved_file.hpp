#pragma once

#include <string>
#include <string_view>

#include "protocol/json/bad_input.hpp"

// The steps from a file, as people save it, to its text. Both throw BadInput.
namespace hexhold::protocol {

/// The file, gunzipped if need be. The limit holds both before and after.
std::string unpacked(std::string_view bytes, std::size_t limit, const Text& too_large);

/// Turns UTF-8 or UTF-16, with or without a byte order mark, into plain UTF-8 that is not blank.
std::string decoded(std::string text);

}  // namespace hexhold::protocol
