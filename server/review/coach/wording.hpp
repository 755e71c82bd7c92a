#pragma once

// What the coach finds, in the units and sentences of the wire.

#include "bots/coach/reasons.hpp"
#include "protocol/wire/api/coach.hpp"

namespace hexhold::server {

int in_thousandths(double chance);
protocol::CoachReason describe_reason(const bots::Reason& reason);

}  // namespace hexhold::server
