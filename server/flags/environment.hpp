#pragma once

#include <CLI/CLI.hpp>
#include <functional>

namespace hexhold::server {

/// Lets HEXHOLD_BOT_DELAY stand in for --bot-delay, and so on for each of the command's flags. The
/// variables are read only if this is the command that runs, and `then` follows.
void read_environment_too(CLI::App& command, std::function<void()> then = nullptr);

}  // namespace hexhold::server
