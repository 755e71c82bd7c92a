#pragma once

#include "protocol/record/record.hpp"

namespace hexhold::protocol {

/// The limit holds both for the file and for its unpacked text.
inline constexpr std::size_t max_record_bytes = std::size_t{8} << 20U;

/// Reads a record as people save it: gzipped or not, in UTF-8 or UTF-16, with or without a byte
/// order mark. Throws BadInput.
Record read_record_file(std::string_view bytes);

}  // namespace hexhold::protocol
