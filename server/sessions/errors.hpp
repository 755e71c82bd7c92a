#pragma once

#include <exception>
#include <optional>
#include <string>

#include "protocol/wire/error.hpp"
#include "server/counters.hpp"
#include "server/sessions/client.hpp"

namespace hexhold::server {

/// The `error` that answers a message whose handling threw. The server's own faults are logged.
protocol::out::Error error_for(const std::exception& thrown, std::optional<std::string> message_id);

/// Sends an error, and counts it for the metrics.
void send_error(const Client& client, const protocol::out::Error& error, Counters& counters);

}  // namespace hexhold::server
