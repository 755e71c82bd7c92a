#include "protocol/maps/map_reading.hpp"

#include "protocol/maps/map_file_phrases.hpp"
#include "protocol/maps/map_json.hpp"
#include "protocol/maps/map_problems.hpp"
#include "protocol/maps/pioneers.hpp"
#include "protocol/record/saved_file.hpp"
#include "rules/maps/fill.hpp"

namespace hexhold::protocol {
namespace {

/// Stray text above a map is best served by the JSON's own error, which has a place.
bool is_meant_as_json(std::string_view text) {
  const char first = text[text.find_first_not_of(" \t\r\n")];
  return first == '{' || first == '[' || text.find("\"hexhold-map\"") != std::string_view::npos;
}

/// A file may have thousands of stray fields, and nobody would read a line for each.
void shorten(std::vector<Text>& left_out) {
  constexpr std::ptrdiff_t most_notes = 50;
  const std::ptrdiff_t more = std::ssize(left_out) - most_notes;
  if (more <= 1) return;
  left_out.erase(left_out.begin() + most_notes, left_out.end());
  left_out.emplace_back(map_file_phrases.more_things, more);
}

}  // namespace

MapDraft read_map_draft(std::string_view bytes, const MapFileLimits& limits) {
  std::string text = unpacked(bytes, limits.bytes, {map_file_phrases.too_large, limits.bytes});
  if (text.starts_with("PK\3\4")) throw BadInput(map_file_phrases.zip_file);
  text = decoded(std::move(text));

  MapDraft draft{.is_imported = !is_meant_as_json(text)};
  draft.file = draft.is_imported ? import_pioneers(text, limits.hexes, draft.left_out)
                                 : read_map(text, limits.hexes, draft.left_out);
  maps::fill_automatic_pools(draft.file);
  shorten(draft.left_out);
  for (Text& note : draft.left_out) note = Text{map_file_phrases.left_out, note};
  return draft;
}

LoadedMap read_map_file(std::string_view bytes, const MapFileLimits& limits) {
  LoadedMap loaded{read_map_draft(bytes, limits)};
  loaded.map = playable_map(loaded.file);
  return loaded;
}

}  // namespace hexhold::protocol
