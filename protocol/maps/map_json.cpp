#include "protocol/maps/map_json.hpp"

#include <fmt/core.h>

#include <boost/algorithm/string/join.hpp>
#include <nlohmann/json.hpp>

#include "protocol/json/reader.hpp"
#include "protocol/json/writer.hpp"
#include "protocol/maps/map_file_phrases.hpp"
#include "protocol/maps/map_shape.hpp"
#include "protocol/record/letter_case.hpp"
#include "protocol/text/input_phrases.hpp"
#include "rules/maps/check.hpp"
#include "rules/maps/phrases.hpp"

namespace hexhold::protocol {
namespace {

using maps::MapFile;

/// The other terrains belong to games that have islands of their own.
constexpr auto map_terrains = std::to_array<std::string_view>(
    {"forest", "hills", "pasture", "fields", "mountains", "desert", "sea", "gold", "fog"});

template <class T>
const auto& fields_of() {
  return std::get<shapes::Record>(shape_of<T>.kind).fields;
}

std::string item_of(std::string_view list, std::size_t position) {
  return fmt::format("{}[{}]", list, position);
}

void check_map_format(const Json& json) {
  const Json* format = find_member(json, "format", map_file_phrases.a_map);
  const MapFile ours;
  if (format == nullptr || *format != std::string_view{ours.format})
    throw BadInput(map_file_phrases.not_a_map);
  const int version =
      Reader{{}}.read<int>(member(json, "version", map_file_phrases.a_map), "version");
  if (version != ours.version) throw BadInput(map_file_phrases.version, version, ours.version);
}

void check_word(const Word& word, const auto& words, const std::string& where) {
  if (std::ranges::find(words, std::string_view{word}) != words.end()) return;
  const std::vector<std::string> known(words.begin(), words.end());
  throw BadInput(input_phrases.unknown_word, where, excerpt(word), boost::join(known, ", "));
}

void check_hex_number(int number, const std::string& where) {
  if (!maps::is_hex_number(number))
    throw BadInput(map_file_phrases.fault_at, where, Text{maps::phrases.bad_number, number});
}

void check_pool(const maps::PoolEntry& pool, const std::string& where) {
  for (std::size_t i = 0; i < pool.terrains.size(); ++i)
    check_word(pool.terrains[i], map_terrains, item_of(where + ".terrains", i));
  for (std::size_t i = 0; i < pool.numbers.size(); ++i)
    check_hex_number(pool.numbers[i], item_of(where + ".numbers", i));
}

/// No map needs more items than it has hexes, and even empty or repeated ones take time.
void check_length(const auto& list, const std::string& where) {
  if (list.size() > max_hexes) throw BadInput(input_phrases.too_many_items, where, max_hexes);
}

/// No screen could show a map whose parts lie miles apart.
void check_spread(const MapFile& file) {
  constexpr int widest = 100;
  std::vector<Axial> hexes;
  for (const maps::HexEntry& hex : file.hexes)
    if (const std::optional<Axial> at = axial_named(hex.at)) hexes.push_back(*at);
  for (const Axial one : hexes)
    for (const Axial other : hexes)
      if (other.q - one.q >= widest || other.r - one.r >= widest)
        throw BadInput(map_file_phrases.too_spread, name_of(one), name_of(other), widest);
}

/// `make_map` would refuse most of these too, but it can't say where in the file they are.
void check_values(const MapFile& file, std::size_t most_hexes) {
  if (file.hexes.size() > most_hexes)
    throw BadInput(map_file_phrases.too_many_hexes, file.hexes.size(), most_hexes);
  check_spread(file);
  check_length(file.pools, "pools");
  check_length(file.start, "start");
  for (std::size_t i = 0; i < file.regions.size(); ++i)
    check_length(file.regions[i], item_of("regions", i));

  for (std::size_t i = 0; i < file.hexes.size(); ++i) {
    const maps::HexEntry& hex = file.hexes[i];
    if (hex.terrain) check_word(*hex.terrain, map_terrains, item_of("hexes", i) + ".terrain");
    if (hex.number) check_hex_number(*hex.number, item_of("hexes", i) + ".number");
  }
  for (std::size_t i = 0; i < file.pools.size(); ++i)
    check_pool(file.pools[i], item_of("pools", i));
  check_pool(file.fog, "fog");

  const auto& trades = reflection::words<HarborTrade>;
  for (std::size_t i = 0; i < file.harbors.size(); ++i)
    if (const auto& trade = file.harbors[i].trade)
      check_word(*trade, trades, item_of("harbors", i) + ".trade");
  for (std::size_t i = 0; i < file.harbor_pool.size(); ++i)
    check_word(file.harbor_pool[i], trades, item_of("harbor_pool", i));
}

template <class T>
void note_unknown_fields(const Json& object, const std::string& where,
                         std::vector<Text>& left_out) {
  for (const auto& [key, value] : object.items())
    if (std::ranges::count(fields_of<T>(), key, &shapes::Field::name) == 0)
      left_out.emplace_back(map_file_phrases.unknown_field, excerpt(where + key));
}

template <class T>
void note_unknown_in_list(const Json& json, std::string_view key, std::vector<Text>& left_out) {
  const Json* list = find_member(json, key, map_file_phrases.a_map);
  for (std::size_t i = 0; list != nullptr && i < list->size(); ++i)
    note_unknown_fields<T>((*list)[i], item_of(key, i) + '.', left_out);
}

template <class T>
std::string one_to_a_line(const std::vector<T>& items) {
  std::vector<std::string> lines;
  lines.reserve(items.size());
  for (const T& item : items) lines.push_back(write({}, item));
  return "[\n    " + boost::join(lines, ",\n    ") + "\n  ]";
}

}  // namespace

MapFile read_map(std::string_view text, std::size_t most_hexes, std::vector<Text>& left_out) {
  Json json = parse(text);
  standardize_case(json, map_file_phrases.a_map);
  check_map_format(json);
  std::ignore = member(json, "hexes", map_file_phrases.a_map);

  MapFile file;
  for (const shapes::Field& field : fields_of<MapFile>()) {
    const bool holds_pools = field.name == "pools" || field.name == "fog";
    Reader reader{{}, holds_pools ? Reader::Missing::keep_default : Reader::Missing::refuse};
    if (const Json* value = find_member(json, field.name, map_file_phrases.a_map))
      reader.read_into(*field.shape, *value, field.in(&file), std::string{field.name});
  }
  check_values(file, most_hexes);

  note_unknown_fields<MapFile>(json, "", left_out);
  note_unknown_in_list<maps::HexEntry>(json, "hexes", left_out);
  note_unknown_in_list<maps::PoolEntry>(json, "pools", left_out);
  note_unknown_in_list<maps::HarborEntry>(json, "harbors", left_out);
  if (const Json* fog = find_member(json, "fog", map_file_phrases.a_map))
    note_unknown_fields<maps::PoolEntry>(*fog, "fog.", left_out);
  return file;
}

std::string write_map(const MapFile& file) {
  std::vector<std::string> members;
  const auto add = [&](std::string_view key, const std::string& json) {
    members.push_back(fmt::format("  \"{}\": {}", key, json));
  };
  add("format", write({}, file.format));
  add("version", write({}, file.version));
  if (file.name) add("name", write({}, *file.name));
  add("min_seats", write({}, file.min_seats));
  add("max_seats", write({}, file.max_seats));
  add("hexes", one_to_a_line(file.hexes));
  if (!file.pools.empty()) add("pools", one_to_a_line(file.pools));
  if (file.spiral) add("spiral", "true");
  if (!file.harbors.empty()) add("harbors", one_to_a_line(file.harbors));
  if (!file.harbor_pool.empty()) add("harbor_pool", write({}, file.harbor_pool));
  if (file.automatic_harbors == true) add("automatic_harbors", "true");
  if (file.robber) add("robber", write({}, *file.robber));
  if (file.pirate) add("pirate", write({}, *file.pirate));
  if (!file.start.empty()) add("start", write({}, file.start));
  if (!file.regions.empty()) add("regions", one_to_a_line(file.regions));
  if (file.bonus) add("bonus", write({}, *file.bonus));
  if (file.points) add("points", write({}, *file.points));
  if (!file.fog.terrains.empty() || file.fog.automatic == true) add("fog", write({}, file.fog));
  return "{\n" + boost::join(members, ",\n") + "\n}\n";
}

}  // namespace hexhold::protocol
