#pragma once

#include <CLI/CLI.hpp>
#include <cstdint>
#include <string>

#include "server/settings.hpp"

namespace hexhold::server {

/// Adds --port and --bind.
void add_address(CLI::App& command, std::uint16_t& port, std::string& bind);

/// Adds the command `serve`, whose flags and variables fill in `settings`.
CLI::App& add_serve(CLI::App& app, Settings& settings);

}  // namespace hexhold::server
