#pragma once

#include <string>

namespace hexhold::protocol {
struct LoadedMap;
}

namespace hexhold::server {

struct MapOptions {
  std::string file;
};

/// Reads a map's file, or standard input for "-", and prints what it left out to standard error.
/// Throws BadInput, with the file's name.
protocol::LoadedMap load_map(const std::string& path);

/// Exits with 2 for a map that can't be read or played.
int run(const MapOptions& options);

}  // namespace hexhold::server
