#include "rules/maps/map_file.hpp"

#include "rules/core/phrases.hpp"
#include "rules/maps/advice.hpp"
#include "rules/maps/check.hpp"
#include "rules/maps/faults.hpp"
#include "rules/maps/phrases.hpp"
#include "rules/maps/words.hpp"

namespace hexhold::maps {
namespace {

std::string text_of(const Word& word) { return std::string{std::string_view{word}}; }

int size_of(const auto& list) { return static_cast<int>(list.size()); }

/// Whether some map could have an edge of this name.
bool is_edge_name(std::string_view name) {
  const std::size_t comma = name.rfind(',');
  const std::string_view side = name.substr(comma + 1);
  return axial_named(name.substr(0, comma)) && (side == "W" || side == "NW" || side == "NE");
}

/// A value that is too large stays too large, so that the check refuses it.
std::optional<Count> narrowed(std::optional<int> value) {
  if (!value) return std::nullopt;
  return static_cast<Count>(std::clamp(*value, -1, INT8_MAX));
}

std::shared_ptr<Map> all_sea(std::vector<Axial> hexes, const std::vector<std::string>& split) {
  auto map = std::make_shared<Map>(Island{std::move(hexes), split});
  for (const Hex hex : map->island.hexes()) map->fixed.hexes.push_back({hex, Terrain::sea});
  return map;
}

/// Turns a file into a map. What it can't read becomes a fault, and is left out or stood in for, so
/// that the rest can still be checked.
class MapMaker {
 public:
  explicit MapMaker(const MapFile& file) : file_(&file) {}

  CheckedMap make(const std::vector<std::string>& split) && {
    if (file_->format != MapFile{}.format || file_->version != MapFile{}.version)
      faults_.add({phrases.not_a_map}, advice.unreadable);
    else
      make_island(split);
    if (map_) {
      add_contents();
      find_faults(*map_, faults_);
    }
    return {std::move(map_), std::move(faults_)};
  }

 private:
  void unreadable(Phrase cause, std::string value) {
    faults_.add({cause, std::move(value)}, advice.unreadable);
  }

  void too_many(Phrase cause, Phrase what_to_do, int count, std::size_t most) {
    faults_.add({cause, std::to_string(most)}, what_to_do, {}, {count, static_cast<int>(most)});
  }

  void make_island(const std::vector<std::string>& split) {
    if (file_->hexes.size() > max_hexes) {
      too_many(core_phrases.too_many_hexes, advice.too_many_hexes, size_of(file_->hexes),
               max_hexes);
      return;
    }
    std::vector<Axial> hexes;
    for (const HexEntry& entry : file_->hexes) {
      const std::string name = text_of(entry.at);
      if (const std::optional<Axial> at = axial_named(name); !at)
        unreadable(phrases.unknown_place, name);
      else if (std::ranges::count(hexes, *at) > 0)
        faults_.add({core_phrases.hex_not_once, name}, advice.hex_twice, {name});
      else
        hexes.push_back(*at);
    }
    try {
      map_ = all_sea(std::move(hexes), split);
    } catch (const BadMap& too_spread_out) {
      faults_.add(too_spread_out.fault(), advice.too_spread_out, {},
                  {int{Corners::capacity}, int{Edges::capacity}});
    }
  }

  void add_contents() {
    map_->min_seats = file_->min_seats;
    map_->max_seats = file_->max_seats;
    map_->spiral = file_->spiral;

    for (const PoolEntry& entry : file_->pools) map_->pools.push_back(read_pool(entry));
    Hexes laid;
    for (const HexEntry& entry : file_->hexes) {
      const std::optional<Hex> hex = map_->island.hex_named(entry.at);
      if (!hex || laid.has(*hex)) continue;
      add_tile(map_->fixed[*hex], entry);
      laid.add(*hex);
    }
    add_harbors();
    add_regions();
    add_fog();

    Board& fixed = map_->fixed;
    if (const auto& robber = file_->robber) fixed.robber = read_hex(*robber, advice.robber);
    if (const auto& pirate = file_->pirate) fixed.pirate = read_hex(*pirate, advice.pirate);
    if (!file_->start.empty()) fixed.start = read_hexes(file_->start, advice.start);
    fixed.bonus = narrowed(file_->bonus);
    fixed.points = narrowed(file_->points);
    put_in_order(fixed);
  }

  template <class Enum>
  Enum read_word(const Word& word) {
    const std::optional<Enum> value = enumerator_named<Enum>(word);
    if (!value) unreadable(phrases.unknown_word, text_of(word));
    return value.value_or(Enum{});
  }

  std::uint8_t read_number(int number) {
    if (is_hex_number(number)) return static_cast<std::uint8_t>(number);
    unreadable(phrases.bad_number, std::to_string(number));
    return 2;
  }

  /// A name that some other map could have is marked, so that a piece on an erased hex is found.
  void off_the_map(const Word& name, bool is_well_formed, Phrase what_to_do) {
    if (is_well_formed)
      faults_.add({phrases.unknown_place, text_of(name)}, what_to_do, {text_of(name)});
    else
      unreadable(phrases.unknown_place, text_of(name));
  }

  std::optional<Hex> read_hex(const Word& name, Phrase what_to_do) {
    const std::optional<Hex> hex = map_->island.hex_named(name);
    if (!hex) off_the_map(name, axial_named(name).has_value(), what_to_do);
    return hex;
  }

  Hexes read_hexes(const std::vector<Word>& names, Phrase what_to_do) {
    Hexes hexes;
    for (const Word& name : names)
      if (const std::optional<Hex> hex = read_hex(name, what_to_do)) hexes.add(*hex);
    return hexes;
  }

  Pool read_pool(const PoolEntry& entry) {
    Pool pool;
    for (const Word& word : entry.terrains) pool.terrains.push_back(read_word<Terrain>(word));
    for (const int number : entry.numbers) pool.numbers.push_back(read_number(number));
    return pool;
  }

  void add_tile(Tile& tile, const HexEntry& entry) {
    tile.terrain = entry.terrain ? read_word<Terrain>(*entry.terrain) : Terrain::desert;
    if (entry.number) tile.number = read_number(*entry.number);

    if (entry.pool && index(*entry.pool) < map_->pools.size()) {
      Pool& pool = map_->pools[index(*entry.pool)];
      if (!entry.terrain) pool.take_terrain.add(tile.at);
      if (!entry.number) pool.take_number.add(tile.at);
    } else if (entry.pool || !entry.terrain) {
      const std::string name = text_of(entry.at);
      faults_.add({phrases.hex_needs_pool, name}, advice.needs_terrain, {name});
      if (!entry.terrain) tile.number.reset();
    }
  }

  void add_harbors() {
    for (const Word& trade : file_->harbor_pool)
      map_->harbors.push_back(read_word<HarborTrade>(trade));
    const auto pinned = static_cast<int>(std::ranges::count_if(
        file_->harbors, [](const HarborEntry& harbor) { return harbor.trade.has_value(); }));
    const int harbors = std::max(size_of(file_->harbors), pinned + size_of(file_->harbor_pool));
    if (index(harbors) > max_harbors)
      too_many(phrases.too_many_harbors, advice.too_many_harbors, harbors, max_harbors);

    for (const HarborEntry& entry : file_->harbors) {
      const std::optional<Edge> edge = map_->island.edge_named(entry.edge);
      if (!edge)
        off_the_map(entry.edge, is_edge_name(entry.edge), advice.harbor_inland);
      else if (!entry.trade && map_->harbor_sites.size() < max_harbors)
        map_->harbor_sites.push_back(*edge);
      else if (entry.trade && map_->fixed.harbors.size() < max_harbors)
        map_->fixed.harbors.push_back({*edge, read_word<HarborTrade>(*entry.trade)});
    }
  }

  void add_regions() {
    if (file_->regions.size() > max_regions) {
      too_many(phrases.too_many_regions, advice.too_many_regions, size_of(file_->regions),
               max_regions);
    } else if (!file_->regions.empty()) {
      Regions& regions = map_->fixed.regions.emplace();
      for (const std::vector<Word>& names : file_->regions)
        regions.push_back(read_hexes(names, advice.region));
    }
  }

  /// A list that is cut short here is still too long, because no map is all fog.
  void add_fog() {
    const Pool pool = read_pool(file_->fog);
    if (pool.terrains.empty() && pool.numbers.empty()) return;
    FogPool& fog = map_->fixed.fog.emplace();
    std::copy_n(pool.terrains.begin(), std::min(pool.terrains.size(), max_hexes),
                std::back_inserter(fog.terrains));
    std::copy_n(pool.numbers.begin(), std::min(pool.numbers.size(), max_hexes),
                std::back_inserter(fog.numbers));
  }

  const MapFile* file_;
  std::shared_ptr<Map> map_;
  MapFaults faults_;
};

}  // namespace

CheckedMap check_map(const MapFile& file, const std::vector<std::string>& split) {
  return MapMaker{file}.make(split);
}

SharedMap make_map(const MapFile& file, const std::vector<std::string>& split) {
  const CheckedMap checked = check_map(file, split);
  if (std::optional<BoardFault> cause = checked.faults.first_cause())
    throw BadMap{std::move(*cause)};
  return checked.map;
}

SharedMap map_of_hexes(const std::vector<std::string>& names) {
  std::vector<Axial> hexes;
  for (const std::string& name : names) {
    const std::optional<Axial> at = axial_named(name);
    if (!at) throw BadMap{phrases.unknown_place, name};
    hexes.push_back(*at);
  }
  return all_sea(std::move(hexes), {});
}

}  // namespace hexhold::maps
