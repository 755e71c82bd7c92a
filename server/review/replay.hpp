#pragma once

#include <variant>

#include "protocol/wire/review.hpp"
#include "rules/core/play.hpp"
#include "storage/archive.hpp"

namespace hexhold::server {

struct AllKnowing {};
using Eyes = std::variant<Viewer, AllKnowing>;

protocol::GameHeading heading_of(const storage::ArchivedGame& game,
                                 std::optional<storage::PlayerId> asker);

/// The game as it was shown to `eyes`. It runs no rules.
protocol::Replay replay_of(const storage::ArchivedGame& game, const storage::Footage& footage,
                           std::optional<storage::PlayerId> asker, const Eyes& eyes);

}  // namespace hexhold::server
