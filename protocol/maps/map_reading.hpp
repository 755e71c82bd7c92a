#pragma once

#include <string_view>
#include <vector>

#include "protocol/json/bad_input.hpp"
#include "protocol/maps/map_limits.hpp"
#include "rules/maps/map_file.hpp"

// From a file's bytes to a map: see docs/maps.md.
namespace hexhold::protocol {

/// A map that has been read, but not checked as a whole.
struct MapDraft {
  maps::MapFile file;
  /// A sentence for each thing that the file had and the map has not.
  std::vector<Text> left_out;
  bool is_imported = false;  ///< from Pioneers
};

struct LoadedMap : MapDraft {
  SharedMap map;
};

/// Reads our JSON or a .game file of Pioneers, saved in any of the ways that a record may be, and
/// fills its automatic pools. Throws BadInput.
MapDraft read_map_draft(std::string_view bytes, const MapFileLimits& limits = {});

/// The same, but throws BadInput unless some game can be played on the map.
LoadedMap read_map_file(std::string_view bytes, const MapFileLimits& limits = {});

}  // namespace hexhold::protocol
