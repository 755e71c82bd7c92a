#include "rules/maps/faults.hpp"

namespace hexhold::maps {

void MapFaults::add(BoardFault cause, Phrase what_to_do, std::vector<std::string> places,
                    std::vector<int> counts, std::optional<int> pool) {
  auto fault = std::ranges::find_if(faults_, [&](const MapFault& other) {
    return other.advice.key == what_to_do.key && other.pool == pool;
  });
  if (fault == faults_.end())
    fault =
        faults_.insert(fault, MapFault{std::move(cause), what_to_do, {}, std::move(counts), pool});
  // A file may name thousands of places that are not on its map.
  for (std::string& place : places)
    if (fault->places.size() < Edges::capacity && std::ranges::count(fault->places, place) == 0)
      fault->places.push_back(std::move(place));
}

std::optional<BoardFault> MapFaults::first_cause() const {
  if (faults_.empty()) return std::nullopt;
  return faults_.front().cause;
}

}  // namespace hexhold::maps
