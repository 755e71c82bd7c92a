#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "server/identity/unicode.hpp"

namespace hexhold::server {

/// The longest name that any setting allows.
inline constexpr int max_name_characters = 64;
inline constexpr std::size_t max_name_bytes =
    std::size_t{4} * max_code_points_per_character * max_name_characters;

/// A name, checked and trimmed by `read_text_line`. A refusal has the given code.
std::string read_name(std::string_view typed, int max_characters,
                      std::string_view code = "bad_name");

/// The same for a thing that need not have a name. Nothing for a blank one.
std::optional<std::string> read_optional_name(std::string_view typed, int max_characters,
                                              std::string_view code);

/// The same for a player who has a name. They may keep it even if it would be refused today.
std::string read_new_name(std::string_view typed, int max_characters, std::string_view current);

}  // namespace hexhold::server
