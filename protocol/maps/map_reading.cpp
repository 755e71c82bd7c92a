#include "protocol/maps/map_reading.hpp"

#include "protocol/json/reader.hpp"
#include "protocol/maps/map_file_phrases.hpp"
#include "protocol/maps/map_games.hpp"
#include "protocol/maps/map_json.hpp"
#include "protocol/maps/pioneers.hpp"
#include "protocol/record/saved_file.hpp"
#include "rules/maps/phrases.hpp"

namespace hexhold::protocol {
namespace {

/// Stray text above a map is best served by the JSON's own error, which has a place.
bool is_meant_as_json(std::string_view text) {
  const char first = text[text.find_first_not_of(" \t\r\n")];
  return first == '{' || first == '[' || text.find("\"hexhold-map\"") != std::string_view::npos;
}

SharedMap checked_map(const maps::MapFile& file) {
  try {
    return maps::make_map(file);
  } catch (const BadMap& error) {
    const auto& [phrase, place] = error.fault();
    if (phrase.english.find("{}") == std::string_view::npos)
      throw BadInput(map_file_phrases.unplayable, phrase);
    const bool is_any_text = phrase.key == maps::phrases.unknown_place.key;
    throw BadInput(map_file_phrases.unplayable, Text{phrase, is_any_text ? excerpt(place) : place});
  }
}

void require_some_game(const maps::MapFile& file, const Map& map) {
  const auto has_numbers = [](const Pool& pool) { return !pool.numbers.empty(); };
  if (map.fixed.numbered().empty() && std::ranges::none_of(map.pools, has_numbers))
    throw BadInput(map_file_phrases.unplayable, map_file_phrases.barren);
  if (std::ranges::any_of(games_on(file), [](const MapGame& game) { return !game.refusal; }))
    return;
  if (map.count(Terrain::sea) == 0)
    throw BadInput(map_file_phrases.unplayable, map_file_phrases.needs_sea);
  throw BadInput(map_file_phrases.needs_points);
}

}  // namespace

MapDraft read_map_draft(std::string_view bytes, const MapFileLimits& limits) {
  std::string text = unpacked(bytes, limits.bytes, {map_file_phrases.too_large, limits.bytes});
  if (text.starts_with("PK\3\4")) throw BadInput(map_file_phrases.zip_file);
  text = decoded(std::move(text));

  MapDraft draft;
  draft.file = is_meant_as_json(text) ? read_map(text, limits.hexes, draft.left_out)
                                      : import_pioneers(text, limits.hexes, draft.left_out);
  for (Text& note : draft.left_out) note = Text{map_file_phrases.left_out, note};
  return draft;
}

LoadedMap read_map_file(std::string_view bytes, const MapFileLimits& limits) {
  LoadedMap loaded{read_map_draft(bytes, limits)};
  loaded.map = checked_map(loaded.file);
  require_some_game(loaded.file, *loaded.map);
  return loaded;
}

}  // namespace hexhold::protocol
