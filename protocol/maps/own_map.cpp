#include "protocol/maps/own_map.hpp"

#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "protocol/json/reader.hpp"
#include "protocol/maps/map_file_phrases.hpp"
#include "protocol/text/fault_text.hpp"
#include "protocol/text/input_phrases.hpp"
#include "protocol/wire/setup.hpp"
#include "rules/classic/options.hpp"

namespace hexhold::protocol {
namespace {

/// A choice of a built-in map that brings in the game's rules for the sea.
std::optional<int> choice_at_sea(const Setup& setup, const Option& option) {
  for (int choice = 0; choice < std::ssize(option.choices); ++choice)
    if (Setup{setup}.set(option, choice).map->has_sea()) return choice;
  return std::nullopt;
}

const Option* option_named(const Setup& setup, std::string_view key) {
  const std::vector<Option>& options = setup.game->info().options;
  const auto found = std::ranges::find(options, key, &Option::key);
  return found != options.end() ? &*found : nullptr;
}

/// The option `map` no longer names the map, but it may still choose between land and sea.
void choose_rules(Setup& setup, const Map& map) {
  const Option* option = option_named(setup, map_option_key);
  if (option == nullptr) return;
  const std::optional<int> choice = map.has_sea() ? choice_at_sea(setup, *option) : std::nullopt;
  if (!choice) {
    setup.set(*option, option->standard);
    return;
  }
  const auto [least, most] = seats_of_map(Setup{setup}.set(*option, *choice));
  if (setup.seats < least || setup.seats > most)
    throw BadInput(map_file_phrases.seats_at_sea, least, most);
  if (!map.fixed.points) throw BadInput(map_file_phrases.needs_points);
  set_option(setup, fmt::format("{}={}", map_option_key, option->choices[index(*choice)].key));
}

/// Makes the map's `points` the target. A game whose option can be off reads them from the map.
void take_target(Setup& setup, const maps::MapFile& file, std::string_view options_json) {
  const Option* target = option_named(setup, classic::options::points_to_win.key);
  if (target == nullptr || target->can_be_off || !file.points) return;
  if (setup[*target] == target->standard && !parse(options_json).contains(target->key))
    setup.set(*target, *file.points);
}

}  // namespace

int usual_seats_on(const Game& game, const Map& map) {
  const GameInfo& info = game.info();
  return std::clamp(std::clamp(info.usual_seats, map.min_seats, map.max_seats), info.min_seats,
                    info.max_seats);
}

OwnSetup on_own_map(Setup setup, const maps::MapFile& file, std::string_view options_json) {
  try {
    const SharedMap drawn = maps::make_map(file);
    choose_rules(setup, *drawn);
    if (const auto refused = setup.game->map_refusal(*drawn)) throw BadInput(*refused);
    if (setup.seats < file.min_seats)
      throw BadInput(input_phrases.map_needs_players, file.min_seats);
    if (setup.seats > file.max_seats)
      throw BadInput(input_phrases.map_seats_at_most, file.max_seats);

    take_target(setup, file, options_json);
    SharedMap map = setup.game->map_from(file);
    setup = setup.on(*map);
    if (const auto refused = setup.game->table_refusal(setup)) throw BadInput(text_of(*refused));
    return {setup, std::move(map)};
  } catch (const BadMap& error) {
    throw BadInput(text_of(error.fault()));
  }
}

}  // namespace hexhold::protocol
