#pragma once

#include <cstddef>
#include <cstdint>

#include "rules/core/values/set.hpp"

namespace hexhold {

// Indices with types of their own, so that a corner is never passed for an edge.
enum class Seat : std::uint8_t {};
enum class Hex : std::uint8_t {};
enum class Corner : std::uint16_t {};
enum class Edge : std::uint16_t {};

inline constexpr std::size_t max_seats = 8;
inline constexpr std::size_t max_hexes = 150;

// 150 hexes in a block of 10 by 15 have 350 corners and 499 edges.
using Seats = Set<Seat, std::uint8_t>;
using Hexes = Set<Hex, std::uint64_t, 3>;
using Corners = Set<Corner, std::uint64_t, 6>;
using Edges = Set<Edge, std::uint64_t, 8>;

}  // namespace hexhold
