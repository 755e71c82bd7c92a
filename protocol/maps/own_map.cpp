#include "protocol/maps/own_map.hpp"

#include <fmt/core.h>

#include "protocol/json/reader.hpp"
#include "protocol/maps/map_file_phrases.hpp"
#include "protocol/maps/map_json.hpp"
#include "protocol/maps/pioneers.hpp"
#include "protocol/record/saved_file.hpp"
#include "protocol/text/input_phrases.hpp"
#include "protocol/wire/setup.hpp"
#include "rules/catalog.hpp"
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

bool has_sea(const Map& map) { return map.count(Terrain::sea) > 0; }

void require_fit_for_ships(const Map& map, int seats) {
  const GameInfo& info = find_game("seafarers")->info();
  if (seats < info.min_seats || seats > info.max_seats)
    throw BadInput(map_file_phrases.seats_at_sea, info.min_seats, info.max_seats);
  if (!map.fixed.points) throw BadInput(map_file_phrases.needs_points);
}

void require_some_game(const Map& map) {
  const auto has_numbers = [](const Pool& pool) { return !pool.numbers.empty(); };
  if (map.fixed.numbered().empty() && std::ranges::none_of(map.pools, has_numbers))
    throw BadInput(map_file_phrases.unplayable, map_file_phrases.barren);

  if (has_sea(map))
    require_fit_for_ships(map, std::clamp(2, map.min_seats, map.max_seats));
  else if (map.count(Terrain::gold) + map.count(Terrain::fog) > 0)
    throw BadInput(map_file_phrases.unplayable, map_file_phrases.needs_sea);
  else if (const auto refused = find_game("solitaire")->map_refusal(map);
           refused && map.max_seats == 1)
    throw BadInput(*refused);
}

/// A choice of a built-in map that brings in the game's rules for the sea.
std::optional<Choice> choice_at_sea(const Setup& setup, const Option& option) {
  for (std::size_t i = 0; i < option.choices.size(); ++i)
    if (has_sea(*Setup{setup}.set(option, static_cast<int>(i)).map)) return option.choices[i];
  return std::nullopt;
}

}  // namespace

LoadedMap read_map_file(std::string_view bytes) {
  std::string text = unpacked(bytes, max_map_bytes, {map_file_phrases.too_large, max_map_bytes});
  if (text.starts_with("PK\3\4")) throw BadInput(map_file_phrases.zip_file);
  text = decoded(std::move(text));

  LoadedMap loaded;
  loaded.file = is_meant_as_json(text) ? read_map(text, loaded.left_out)
                                       : import_pioneers(text, loaded.left_out);
  for (Text& note : loaded.left_out) note = Text{map_file_phrases.left_out, note};
  loaded.map = checked_map(loaded.file);
  require_some_game(*loaded.map);
  return loaded;
}

int usual_seats_on(const Game& game, const Map& map) {
  const GameInfo& info = game.info();
  return std::clamp(std::clamp(info.usual_seats, map.min_seats, map.max_seats), info.min_seats,
                    info.max_seats);
}

Setup on_own_map(Setup setup, const Map& map) {
  const GameInfo& info = setup.game->info();
  const auto option = std::ranges::find(info.options, map_option_key, &Option::key);
  if (option == info.options.end()) throw BadInput(map_file_phrases.takes_no_map, info.title);

  if (const auto choice = has_sea(map) ? choice_at_sea(setup, *option) : std::nullopt) {
    require_fit_for_ships(map, setup.seats);
    set_option(setup, fmt::format("{}={}", map_option_key, choice->key));
  }
  if (const std::optional<Phrase> refused = setup.game->map_refusal(map)) throw BadInput(*refused);
  if (setup.seats < map.min_seats) throw BadInput(input_phrases.map_needs_players, map.min_seats);
  if (setup.seats > map.max_seats) throw BadInput(input_phrases.map_seats_at_most, map.max_seats);
  return setup.on(map);
}

}  // namespace hexhold::protocol
