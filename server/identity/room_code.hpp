#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace hexhold::server {

/// Eight random capitals and digits: one of 55 billion.
std::string new_room_code();

/// The code in what someone typed or pasted: in any letter case, with spaces or dashes, or as the
/// end of an invitation link.
std::optional<std::string> read_room_code(std::string_view text);

}  // namespace hexhold::server
