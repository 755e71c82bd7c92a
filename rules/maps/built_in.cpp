#include "rules/maps/built_in.hpp"

#include <mutex>

namespace hexhold::maps {
namespace {

struct BuiltIn {
  std::string_view name;
  MapFile (*read)();
};

constexpr std::array files{
#include "built_in_maps.inc"
};

constexpr std::array<std::string_view, 3> size_suffixes{"", "_large", "_huge"};

std::optional<std::size_t> find_file(std::string_view name, std::string_view size) {
  for (std::size_t i = 0; i < files.size(); ++i)
    if (files[i].name.starts_with(name) && files[i].name.substr(name.size()) == size) return i;
  return std::nullopt;
}

const Map& map_of_file(std::size_t file) {
  static std::array<std::once_flag, files.size()> once;
  static std::array<SharedMap, files.size()> made;
  std::call_once(once[file], [&] { made[file] = make_map(files[file].read()); });
  return *made[file];
}

}  // namespace

MapFile built_in_file(std::string_view name) { return files[find_file(name, "").value()].read(); }

std::vector<MapFile> built_in_sizes(std::string_view name) {
  std::vector<MapFile> sizes;
  for (const std::string_view size : size_suffixes)
    if (const auto file = find_file(name, size)) sizes.push_back(files[*file].read());
  return sizes;
}

const Map& built_in(std::string_view name, int seats) {
  const Map* map = &map_of_file(find_file(name, "").value());
  for (const std::string_view size : size_suffixes)
    if (seats > map->max_seats)
      if (const auto file = find_file(name, size)) map = &map_of_file(*file);
  return *map;
}

}  // namespace hexhold::maps
