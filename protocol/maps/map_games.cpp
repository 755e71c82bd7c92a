#include "protocol/maps/map_games.hpp"

#include "protocol/maps/map_file_phrases.hpp"
#include "protocol/maps/own_map.hpp"
#include "rules/catalog.hpp"
#include "rules/classic/actions.hpp"

namespace hexhold::protocol {
namespace {

std::optional<Text> refusal_for_seats(const Game& game, int seats, const maps::MapFile& file) {
  try {
    std::ignore = on_own_map(Setup{game, seats}, file);
    return std::nullopt;
  } catch (const BadInput& refused) {
    return refused.text();
  }
}

bool has_harbors(const Map& map) { return !map.harbors.empty() || !map.fixed.harbors.empty(); }

std::optional<int> target_of(const Setup& setup) {
  const std::vector<Option>& options = setup.game->info().options;
  if (std::ranges::count(options, classic::options::points_to_win.key, &Option::key) == 0)
    return std::nullopt;
  return classic::points_to_win(State{.setup = setup});
}

MapGame game_on(const Game& game, const maps::MapFile& file, const Map& map) {
  const GameInfo& info = game.info();
  MapGame listed{.variant = std::string{info.id}};
  for (int seats = info.min_seats; seats <= info.max_seats; ++seats) {
    if (refusal_for_seats(game, seats, file)) continue;
    if (listed.min_seats == 0) listed.min_seats = seats;
    listed.max_seats = seats;
  }
  if (listed.min_seats == 0) {
    listed.refusal = map_text(refusal_for_seats(game, usual_seats_on(game, map), file).value());
    return listed;
  }

  listed.usual_seats = std::clamp(info.usual_seats, listed.min_seats, listed.max_seats);
  const OwnSetup usual = on_own_map(Setup{game, listed.usual_seats}, file);
  listed.points = target_of(usual.setup);
  if (has_harbors(map) && !has_harbors(*usual.map))
    listed.note = map_text(map_file_phrases.no_harbors);
  return listed;
}

/// How likely it is that a map was meant for this game: first by whether both are at sea, then by
/// whether their numbers of seats overlap.
std::pair<bool, bool> likelihood(const Game& game, const Map& map) {
  const GameInfo& info = game.info();
  const Setup usual{game, info.usual_seats};
  return {usual.map->has_sea() == map.has_sea(),
          info.min_seats <= map.max_seats && map.min_seats <= info.max_seats};
}

}  // namespace

MapText map_text(const Text& text) {
  return {text.english(), encode_key(text), encode_arguments(text)};
}

std::vector<MapGame> games_on(const maps::MapFile& file) {
  const SharedMap map = maps::make_map(file);
  std::vector<MapGame> games;
  for (const Game* game : catalog()) games.push_back(game_on(*game, file, *map));
  return games;
}

std::optional<Text> refusal_by_every_game(const maps::MapFile& file, const Map& map) {
  for (const Game* game : catalog())
    for (int seats = game->info().min_seats; seats <= game->info().max_seats; ++seats)
      if (!refusal_for_seats(*game, seats, file)) return std::nullopt;
  const Game& likeliest = **std::ranges::max_element(
      catalog(), {}, [&](const Game* game) { return likelihood(*game, map); });
  return refusal_for_seats(likeliest, usual_seats_on(likeliest, map), file);
}

}  // namespace hexhold::protocol
