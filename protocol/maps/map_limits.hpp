#pragma once

#include <cstddef>

#include "rules/core/ids.hpp"

namespace hexhold::protocol {

inline constexpr std::size_t max_map_bytes = std::size_t{256} << 10U;

/// How large a map's file may be. A host can lower both.
struct MapFileLimits {
  std::size_t bytes = max_map_bytes;  ///< both of the file and of its unpacked text
  std::size_t hexes = max_hexes;
};

}  // namespace hexhold::protocol
