#pragma once

#include <variant>

#include "protocol/wire/review.hpp"
#include "rules/core/play.hpp"
#include "storage/tables/archive.hpp"

namespace hexhold::server {

struct AllHands {};
using Perspective = std::variant<Viewer, AllHands>;

protocol::GameHeading heading_of(const storage::ArchivedGame& game,
                                 std::optional<storage::PlayerId> asker);

/// The game as it was shown to `perspective`. It runs no rules.
protocol::Replay replay_of(const storage::ArchivedGame& game, const storage::GameLog& log,
                           std::optional<storage::PlayerId> asker, const Perspective& perspective);

}  // namespace hexhold::server
