#include "rules/maps/outline.hpp"

#include "rules/maps/built_in.hpp"

namespace hexhold::maps {
namespace {

/// `place` is a hex, or a hex and one of its sides.
Word shifted(std::string_view place, Axial by) {
  const std::string_view hex = place.substr(0, place.find(',', place.find(',') + 1));
  return Word{name_of(axial_named(hex).value() + by).append(place.substr(hex.size()))};
}

}  // namespace

std::optional<MapFile> as_standard_island(MapFile file) {
  const Island& standard = built_in("standard", 1).island;
  const int count = standard.hexes().size();
  if (std::ssize(file.hexes) != count) return std::nullopt;

  Axial sum;
  for (const HexEntry& hex : file.hexes) sum = sum + axial_named(hex.at).value();
  const Axial to_centre{-sum.q / count, -sum.r / count};
  for (HexEntry& hex : file.hexes) {
    hex.at = shifted(hex.at, to_centre);
    if (!standard.hex_named(hex.at)) return std::nullopt;
  }
  for (HarborEntry& harbor : file.harbors) harbor.edge = shifted(harbor.edge, to_centre);
  if (file.robber) file.robber = shifted(*file.robber, to_centre);
  file.start.clear();
  file.regions.clear();
  return file;
}

}  // namespace hexhold::maps
