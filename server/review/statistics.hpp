#pragma once

#include <stop_token>

#include "protocol/wire/api/review.hpp"
#include "storage/tables/games/archive.hpp"

namespace hexhold::server {

/// From the stored views and events alone: it runs no rules.
protocol::Statistics statistics_of(const storage::Room& room, const storage::GameLog& log,
                                   const std::stop_token& stop = {});

}  // namespace hexhold::server
