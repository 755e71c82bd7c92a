#pragma once

#include <functional>

#include "protocol/record/record.hpp"

namespace hexhold::server {

/// Runs a command on the record in a file, or on standard input for "-". Returns its exit code.
/// On an IllegalGame it prints the reason and returns 1, and on any other bad input 2.
int with_record(const std::string& path,
                const std::function<int(const protocol::Record&)>& command);

}  // namespace hexhold::server
