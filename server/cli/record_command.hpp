#pragma once

#include <functional>

#include "protocol/record/record.hpp"

namespace hexhold::server {

/// Runs a command on the record in a file, or on standard input for "-". Returns its exit code, or
/// says what is wrong and returns 1 for a game that cannot have been and 2 for other bad input.
int with_record(const std::string& path,
                const std::function<int(const protocol::Record&)>& command);

}  // namespace hexhold::server
