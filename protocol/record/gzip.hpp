#pragma once

#include <string>
#include <string_view>

namespace hexhold::protocol {

bool is_gzipped(std::string_view bytes);

std::string gzip(std::string_view bytes);

/// Stops soon after the output passes `limit` bytes, so a result that is longer than `limit` may be
/// incomplete. Throws BadInput for a damaged file.
std::string gunzip(std::string_view bytes, std::size_t limit);

}  // namespace hexhold::protocol
