#include "server/cli/record_command.hpp"

#include <fmt/core.h>

#include <filesystem>
#include <fstream>
#include <iostream>

#include "protocol/record/record_file.hpp"
#include "server/cli/cli_phrases.hpp"
#include "server/review/playback.hpp"

namespace hexhold::server {
namespace {

constexpr int illegal_game = 1;
constexpr int no_record = 2;

/// Stops soon after the limit, which is enough for the file to be refused.
std::string read_all(std::istream& in) {
  std::string bytes;
  std::array<char, 1U << 16U> block{};
  while (bytes.size() <= protocol::max_record_bytes &&
         (in.read(block.data(), block.size()) || in.gcount() > 0))
    bytes.append(block.data(), static_cast<std::size_t>(in.gcount()));
  return bytes;
}

std::string read_file(const std::string& path) {
  if (path == "-") return read_all(std::cin);
  std::ifstream file{path, std::ios::binary};
  if (!file || std::filesystem::is_directory(path))
    throw protocol::BadInput(cli_phrases.unreadable_file);
  return read_all(file);
}

}  // namespace

int with_record(const std::string& path,
                const std::function<int(const protocol::Record&)>& command) {
  try {
    return command(protocol::read_record_file(read_file(path)));
  } catch (const IllegalGame& error) {
    fmt::print(stderr, "{}\n", error.what());
    return illegal_game;
  } catch (const protocol::BadInput& error) {
    fmt::print(stderr, "{}: {}\n", path, error.what());
    return no_record;
  }
}

}  // namespace hexhold::server
