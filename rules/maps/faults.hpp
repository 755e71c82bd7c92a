#pragma once

#include "rules/core/board/fault.hpp"
#include "rules/maps/map_file.hpp"

// All that is wrong with a map. A file is refused for the first fault, and the editor shows each.
namespace hexhold::maps {

inline constexpr int least_points = 3, most_points = 20, most_bonus = 20;

struct MapFault {
  BoardFault cause;  ///< for whoever has the file: it names the first place
  Phrase advice;     ///< for whoever sees the board
  std::vector<std::string> places;
  std::vector<int> counts;  ///< one for each gap in the advice
  std::optional<int> pool;
};

class MapFaults {
 public:
  /// A fault with the advice and the pool of an earlier one only adds its places to that.
  void add(BoardFault cause, Phrase what_to_do, std::vector<std::string> places = {},
           std::vector<int> counts = {}, std::optional<int> pool = {});

  const std::vector<MapFault>& all() const { return faults_; }
  std::optional<BoardFault> first_cause() const;

 private:
  std::vector<MapFault> faults_;
};

template <class Places>
std::vector<std::string> names_of(const Island& island, const Places& places) {
  std::vector<std::string> names;
  names.reserve(index(std::ssize(places)));
  for (const auto place : places) names.push_back(island[place].name);
  return names;
}

struct CheckedMap {
  /// All of the file that could be read, or null if its hexes make no island. It can be dealt only
  /// if there are no faults.
  SharedMap map;
  MapFaults faults;
};

/// What `make_map` does, but it goes on past a fault.
CheckedMap check_map(const MapFile& file, const std::vector<std::string>& split = {});

/// Adds each reason why some board that is dealt from a map could not be played on.
void find_faults(const Map& map, MapFaults& faults);

}  // namespace hexhold::maps
