#pragma once

#include <set>
#include <stop_token>
#include <variant>

#include "protocol/wire/api/review.hpp"
#include "rules/core/play.hpp"
#include "storage/tables/games/archive.hpp"

namespace hexhold::server {

/// Whose knowledge a replay shows: that of a seat, of a spectator, or every hand.
struct AllHands {};
using Perspective = std::variant<Viewer, AllHands>;

protocol::GameHeading heading_of(const storage::ArchivedGame& game,
                                 std::optional<storage::PlayerId> requester);

/// The game as it was shown to `perspective`. It runs no rules. `timed_out` has the numbers of the
/// moves that the timer made.
protocol::Replay replay_of(const storage::ArchivedGame& game, const storage::GameLog& log,
                           const std::set<int>& timed_out,
                           std::optional<storage::PlayerId> requester,
                           const Perspective& perspective, const std::stop_token& stop);

}  // namespace hexhold::server
