#include "server/cli/input_file.hpp"

#include <array>
#include <filesystem>
#include <fstream>
#include <iostream>

#include "protocol/json/bad_input.hpp"
#include "server/cli/cli_phrases.hpp"

namespace hexhold::server {
namespace {

std::string read_all(std::istream& in, std::size_t limit) {
  std::string bytes;
  std::array<char, 1U << 16U> block{};
  while (bytes.size() <= limit && (in.read(block.data(), block.size()) || in.gcount() > 0))
    bytes.append(block.data(), static_cast<std::size_t>(in.gcount()));
  return bytes;
}

}  // namespace

std::string read_input_file(const std::string& path, std::size_t limit) {
  if (path == "-") return read_all(std::cin, limit);
  std::ifstream file{path, std::ios::binary};
  if (!file || std::filesystem::is_directory(path))
    throw protocol::BadInput(cli_phrases.unreadable_file);
  return read_all(file, limit);
}

}  // namespace hexhold::server
