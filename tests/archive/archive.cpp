#include "tests/archive/archive.hpp"

#include <doctest/doctest.h>

#include <cstdint>
#include <fstream>

#include "protocol/record/gzip.hpp"
#include "tests/storage/temp_folder.hpp"

namespace hexhold::test {

std::filesystem::path database_archive(std::size_t format, const std::string& extension) {
  return std::filesystem::path{HEXHOLD_ARCHIVE} / ("format-" + std::to_string(format) + extension);
}

std::filesystem::path release_file(const std::string& name) {
  return std::filesystem::path{HEXHOLD_ARCHIVE} / "release-0.1.0" / (name + ".gz");
}

std::string read_gzipped(const std::filesystem::path& file) {
  REQUIRE_MESSAGE(std::filesystem::exists(file), file, " is missing");
  return protocol::gunzip(read_file(file), SIZE_MAX);
}

void write_gzipped(const std::filesystem::path& file, std::string_view bytes) {
  REQUIRE_MESSAGE(!std::filesystem::exists(file), file, " must never be made again");
  std::filesystem::create_directories(file.parent_path());
  REQUIRE((std::ofstream{file, std::ios::binary} << protocol::gzip(bytes)).flush().good());
}

}  // namespace hexhold::test
