#pragma once

#include <functional>

#include "protocol/wire/message_parts.hpp"
#include "server/async/continuation.hpp"
#include "server/sessions/client.hpp"
#include "storage/tables/maps.hpp"

namespace hexhold::server {

using UseOfMap = std::function<Continuation<Done>(const storage::SharedMapCopy&)>;

/// Finds the map that a message chooses, and hands it to `use` on a worker. That is the copy in the
/// client's room if the choice names it, and else the stored map as it is now.
Continuation<Done> with_chosen_map(const Client& client, const protocol::MapChoice& choice,
                                   const UseOfMap& use);

}  // namespace hexhold::server
