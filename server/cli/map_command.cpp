#include "server/cli/map_command.hpp"

#include <fmt/core.h>

#include "protocol/maps/map_json.hpp"
#include "protocol/maps/map_reading.hpp"
#include "server/cli/cli_phrases.hpp"
#include "server/cli/input_file.hpp"

namespace hexhold::server {

protocol::LoadedMap load_map(const std::string& path) {
  try {
    protocol::LoadedMap loaded =
        protocol::read_map_file(read_input_file(path, protocol::max_map_bytes));
    for (const protocol::Text& note : loaded.left_out) fmt::print(stderr, "{}\n", note.english());
    return loaded;
  } catch (const protocol::BadInput& error) {
    throw protocol::BadInput(cli_phrases.in_file, path, error.text());
  }
}

int run(const MapOptions& options) {
  constexpr int no_map = 2;
  try {
    fmt::print("{}", protocol::write_map(load_map(options.file).file));
    return 0;
  } catch (const protocol::BadInput& error) {
    fmt::print(stderr, "{}\n", error.what());
    return no_map;
  }
}

}  // namespace hexhold::server
