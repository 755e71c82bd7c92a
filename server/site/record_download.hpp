#pragma once

#include <string_view>

#include "server/net/http.hpp"
#include "server/services.hpp"

namespace hexhold::server {

/// Answers with a finished game's record, put together from storage. A running game's would show
/// its secrets, and is refused.
void download_record(Services& services, const Peer& peer, std::string_view typed_code,
                     const Respond& respond);

}  // namespace hexhold::server
