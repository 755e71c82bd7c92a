#pragma once

#include <string>

namespace hexhold::server {

struct ReplayOptions {
  std::string file;  ///< "-" for standard input
  bool trace = false;
};

/// Exits with 0 for a sound record, 1 at an illegal move or at luck that is not its seed's, and 2
/// for a file that is no record.
int run(const ReplayOptions& options);

}  // namespace hexhold::server
