#pragma once

#include <filesystem>
#include <iosfwd>
#include <optional>

namespace hexhold::storage {

/// Makes a backup the database of `data`, and gives where the old one went, if there was one.
/// Throws `Error` with a sentence, having changed nothing, if a server is running there or the
/// backup is not whole.
std::optional<std::filesystem::path> restore(const std::filesystem::path& data,
                                             std::istream& backup);

}  // namespace hexhold::storage
