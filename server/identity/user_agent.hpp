#pragma once

#include <string_view>

#include "storage/tables/players/devices.hpp"

namespace hexhold::server {

/// The browser and the system that a `User-Agent` header names. Both come from fixed lists, so no
/// text of the client's is ever stored.
storage::DeviceLabel read_user_agent(std::string_view header);

}  // namespace hexhold::server
