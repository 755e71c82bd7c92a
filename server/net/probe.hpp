#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "server/net/http.hpp"

namespace hexhold::server {

/// The status of a GET, or nothing if none comes within a few seconds. It blocks.
std::optional<Status> probe_status(const std::string& address, std::uint16_t port,
                                   std::string_view path);

}  // namespace hexhold::server
