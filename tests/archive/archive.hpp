#pragma once

// A database of each released format, with a manifest of what it held when it was made.

#include <filesystem>
#include <string>

namespace hexhold::test {

inline std::filesystem::path archive_file(std::size_t format, const std::string& extension) {
  return std::filesystem::path{HEXHOLD_ARCHIVE} / ("format-" + std::to_string(format) + extension);
}

}  // namespace hexhold::test
