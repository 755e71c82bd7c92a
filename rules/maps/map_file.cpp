#include "rules/maps/map_file.hpp"

#include "rules/maps/check.hpp"
#include "rules/maps/phrases.hpp"

namespace hexhold::maps {
namespace {

std::string text_of(const Word& word) { return std::string{std::string_view{word}}; }

template <class Place>
Place known(std::optional<Place> place, const Word& name) {
  if (!place) throw BadMap{phrases.unknown_place, text_of(name)};
  return *place;
}

template <class Enum>
Enum enumerator_named(const Word& word) {
  const auto& words = reflection::words<Enum>;
  const auto found = std::ranges::find(words, std::string_view{word});
  if (found == words.end()) throw BadMap{phrases.unknown_word, text_of(word)};
  return static_cast<Enum>(found - words.begin());
}

std::uint8_t checked_number(int number) {
  if (!is_hex_number(number)) throw BadMap{phrases.bad_number, std::to_string(number)};
  return static_cast<std::uint8_t>(number);
}

/// A value that is too large stays too large, so that the check refuses it.
std::optional<Count> narrowed(std::optional<int> value) {
  if (!value) return std::nullopt;
  return static_cast<Count>(std::clamp(*value, -1, INT8_MAX));
}

Pool read_pool(const PoolEntry& entry) {
  Pool pool;
  for (const Word& word : entry.terrains) pool.terrains.push_back(enumerator_named<Terrain>(word));
  for (const int number : entry.numbers) pool.numbers.push_back(checked_number(number));
  return pool;
}

Hex read_hex(const Map& map, const Word& name) { return known(map.island.hex_named(name), name); }

Hexes read_hexes(const Map& map, const std::vector<Word>& names) {
  Hexes hexes;
  for (const Word& name : names) hexes.add(read_hex(map, name));
  return hexes;
}

void add_tile(Map& map, const HexEntry& entry) {
  Tile& tile = map.fixed[read_hex(map, entry.at)];
  tile.terrain = entry.terrain ? enumerator_named<Terrain>(*entry.terrain) : Terrain::desert;
  if (entry.number) tile.number = checked_number(*entry.number);

  const bool has_pool = entry.pool && index(*entry.pool) < map.pools.size();
  if (!has_pool && (entry.pool || !entry.terrain))
    throw BadMap{phrases.hex_needs_pool, text_of(entry.at)};
  if (!has_pool) return;
  Pool& pool = map.pools[index(*entry.pool)];
  if (!entry.terrain) pool.take_terrain.add(tile.at);
  if (!entry.number) pool.take_number.add(tile.at);
}

void add_harbors(Map& map, const MapFile& file) {
  for (const Word& trade : file.harbor_pool)
    map.harbors.push_back(enumerator_named<HarborTrade>(trade));
  const auto pinned = std::ranges::count_if(
      file.harbors, [](const HarborEntry& harbor) { return harbor.trade.has_value(); });
  if (index(pinned) + map.harbors.size() > max_harbors)
    throw BadMap{phrases.too_many_harbors, std::to_string(max_harbors)};

  for (const HarborEntry& entry : file.harbors) {
    const Edge edge = known(map.island.edge_named(entry.edge), entry.edge);
    if (entry.trade)
      map.fixed.harbors.push_back({edge, enumerator_named<HarborTrade>(*entry.trade)});
    else
      map.harbor_sites.push_back(edge);
  }
}

void add_regions(Map& map, const MapFile& file) {
  if (file.regions.empty()) return;
  if (file.regions.size() > max_regions)
    throw BadMap{phrases.too_many_regions, std::to_string(max_regions)};
  Regions& regions = map.fixed.regions.emplace();
  for (const std::vector<Word>& names : file.regions) regions.push_back(read_hexes(map, names));
}

void add_fog(Map& map, const PoolEntry& entry) {
  if (entry.terrains.empty() && entry.numbers.empty()) return;
  if (entry.terrains.size() > max_hexes) throw BadMap{phrases.fog_terrains};
  if (entry.numbers.size() > max_hexes) throw BadMap{phrases.fog_numbers};
  const Pool pool = read_pool(entry);
  FogPool& fog = map.fixed.fog.emplace();
  std::ranges::copy(pool.terrains, std::back_inserter(fog.terrains));
  std::ranges::copy(pool.numbers, std::back_inserter(fog.numbers));
}

std::shared_ptr<Map> all_sea(const std::vector<std::string>& names,
                             const std::vector<std::string>& split) {
  std::vector<Axial> hexes;
  for (const std::string& name : names) {
    const std::optional<Axial> at = axial_named(name);
    if (!at) throw BadMap{phrases.unknown_place, name};
    hexes.push_back(*at);
  }
  auto map = std::make_shared<Map>(Island{std::move(hexes), split});
  for (const Hex hex : map->island.hexes()) map->fixed.hexes.push_back({hex, Terrain::sea});
  return map;
}

}  // namespace

SharedMap make_map(const MapFile& file, const std::vector<std::string>& split) {
  if (file.format != MapFile{}.format || file.version != MapFile{}.version)
    throw BadMap{phrases.not_a_map};

  std::vector<std::string> names;
  names.reserve(file.hexes.size());
  for (const HexEntry& entry : file.hexes) names.push_back(text_of(entry.at));
  const std::shared_ptr<Map> map = all_sea(names, split);
  map->min_seats = file.min_seats;
  map->max_seats = file.max_seats;
  map->spiral = file.spiral;

  for (const PoolEntry& entry : file.pools) map->pools.push_back(read_pool(entry));
  for (const HexEntry& entry : file.hexes) add_tile(*map, entry);
  add_harbors(*map, file);
  add_regions(*map, file);
  add_fog(*map, file.fog);

  Board& fixed = map->fixed;
  if (file.robber) fixed.robber = read_hex(*map, *file.robber);
  if (file.pirate) fixed.pirate = read_hex(*map, *file.pirate);
  if (!file.start.empty()) fixed.start = read_hexes(*map, file.start);
  fixed.bonus = narrowed(file.bonus);
  fixed.points = narrowed(file.points);
  put_in_order(fixed);

  if (std::optional<BoardFault> fault = map_fault(*map)) throw BadMap{std::move(*fault)};
  return map;
}

SharedMap map_of_hexes(const std::vector<std::string>& names) { return all_sea(names, {}); }

}  // namespace hexhold::maps
