#pragma once

#include <stop_token>

#include "protocol/record/record.hpp"
#include "protocol/wire/api/review.hpp"

namespace hexhold::server {

/// What the `hard` bot would have done in place of a move of a playable record, counted from 1,
/// knowing what that move's seat had been told.
protocol::Advice advise(const protocol::Record& record, std::size_t move,
                        const std::stop_token& stop);

}  // namespace hexhold::server
