#pragma once

#include <string>
#include <string_view>

namespace hexhold::protocol {

bool is_gzipped(std::string_view bytes);

std::string gzip(std::string_view bytes);

/// Stops soon after `limit` bytes, so a longer result is cut short. Throws BadInput.
std::string gunzip(std::string_view bytes, std::size_t limit);

}  // namespace hexhold::protocol
