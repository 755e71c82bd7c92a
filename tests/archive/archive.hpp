#pragma once

// The files of this folder hold what released versions stored and sent. They are never made again,
// because a test that compared today's program with itself would prove nothing.

#include <filesystem>
#include <string>
#include <string_view>

namespace hexhold::test {

/// A database of a released format (".db.gz"), or the manifest of its games (".json.gz").
std::filesystem::path database_archive(std::size_t format, const std::string& extension);

/// A file of what version 0.1.0 sent to its clients.
std::filesystem::path release_file(const std::string& name);

std::string read_gzipped(const std::filesystem::path& file);
/// Fails the test if the file exists.
void write_gzipped(const std::filesystem::path& file, std::string_view bytes);

}  // namespace hexhold::test
