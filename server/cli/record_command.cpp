#include "server/cli/record_command.hpp"

#include <fmt/core.h>

#include "protocol/record/record_file.hpp"
#include "server/cli/input_file.hpp"
#include "server/review/playback.hpp"

namespace hexhold::server {
namespace {

constexpr int illegal_game = 1;
constexpr int no_record = 2;

}  // namespace

int with_record(const std::string& path,
                const std::function<int(const protocol::Record&)>& command) {
  try {
    return command(protocol::read_record_file(read_input_file(path, protocol::max_record_bytes)));
  } catch (const IllegalGame& error) {
    fmt::print(stderr, "{}\n", error.what());
    return illegal_game;
  } catch (const protocol::BadInput& error) {
    fmt::print(stderr, "{}: {}\n", path, error.what());
    return no_record;
  }
}

}  // namespace hexhold::server
