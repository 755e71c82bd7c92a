#pragma once

#include <variant>

#include "protocol/wire/review.hpp"
#include "rules/core/play.hpp"
#include "storage/tables/archive.hpp"

namespace hexhold::server {

/// Whose knowledge a replay shows: that of a seat, of a spectator, or every hand.
struct AllHands {};
using Perspective = std::variant<Viewer, AllHands>;

protocol::GameHeading heading_of(const storage::ArchivedGame& game,
                                 std::optional<storage::PlayerId> requester);

/// The game as it was shown to `perspective`. It runs no rules.
protocol::Replay replay_of(const storage::ArchivedGame& game, const storage::GameLog& log,
                           std::optional<storage::PlayerId> requester,
                           const Perspective& perspective);

}  // namespace hexhold::server
