#pragma once

#include <vector>

#include "protocol/wire/api/maps.hpp"

// What is wrong with a map, as a file's refusal and as the editor's report.
namespace hexhold::protocol {

/// Throws BadInput, for the report's first problem that is no warning, if it has one.
SharedMap playable_map(const maps::MapFile& file);

/// All of a report but its `left_out` and `limits`. The seed decides the board.
MapReport report_on(maps::MapFile file, std::uint64_t seed);

}  // namespace hexhold::protocol
