#include "protocol/maps/own_map.hpp"

#include <fmt/core.h>

#include "protocol/maps/map_file_phrases.hpp"
#include "protocol/text/input_phrases.hpp"
#include "protocol/wire/setup.hpp"
#include "rules/catalog.hpp"

namespace hexhold::protocol {
namespace {

bool has_sea(const Map& map) { return map.count(Terrain::sea) > 0; }

void require_fit_for_ships(const Map& map, int seats) {
  const GameInfo& info = find_game("seafarers")->info();
  if (seats < info.min_seats || seats > info.max_seats)
    throw BadInput(map_file_phrases.seats_at_sea, info.min_seats, info.max_seats);
  if (!map.fixed.points) throw BadInput(map_file_phrases.needs_points);
}

/// A choice of a built-in map that brings in the game's rules for the sea.
std::optional<Choice> choice_at_sea(const Setup& setup, const Option& option) {
  for (std::size_t i = 0; i < option.choices.size(); ++i)
    if (has_sea(*Setup{setup}.set(option, static_cast<int>(i)).map)) return option.choices[i];
  return std::nullopt;
}

}  // namespace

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
