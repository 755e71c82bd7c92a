#pragma once

#include "protocol/json/reader.hpp"

// The first release stored no transfers with its events, and no yields in its views. These supply
// them. They describe games that are already stored, so they never follow a change to the rules.
namespace hexhold::protocol {

/// The transfers of an event that was stored without any, as they would be stored today. A seat
/// that leaves the game forfeits its hand, which is known only if `view_before` is given.
Json transfers_of_older_event(const Json& event, const Json* view_before);

/// The `yields` of a view that was stored without any.
const Json& yields_of_older_view();

}  // namespace hexhold::protocol
