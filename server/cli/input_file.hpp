#pragma once

#include <string>

namespace hexhold::server {

/// Reads a file, or standard input for "-". It stops soon after `limit` bytes, which is enough for
/// the file to be refused. Throws BadInput.
std::string read_input_file(const std::string& path, std::size_t limit);

}  // namespace hexhold::server
