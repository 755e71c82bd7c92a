#pragma once

#include <string>

#include "server/settings.hpp"

namespace hexhold::server {

struct BackupOptions {
  std::string data = Settings{}.data;
  std::string file;  ///< "-" for standard output
};

struct RestoreOptions {
  std::string data = Settings{}.data;
  std::string file;  ///< "-" for standard input
};

/// On failure each throws an exception whose message is meant for the user.
int run(const BackupOptions& options);
int run(const RestoreOptions& options);

}  // namespace hexhold::server
