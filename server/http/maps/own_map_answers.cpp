#include "server/http/maps/own_map_answers.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "protocol/json/reader.hpp"
#include "protocol/json/writer.hpp"
#include "protocol/maps/kept_map.hpp"
#include "protocol/maps/map_games.hpp"
#include "protocol/text/input_phrases.hpp"
#include "server/identity/unicode.hpp"
#include "server/version.hpp"

namespace hexhold::server {

storage::MapSummary summary_of(const maps::MapFile& file) {
  const std::vector<protocol::MapGame> games = protocol::games_on(file);
  const auto first = std::ranges::find_if(games, [](const auto& game) { return !game.refusal; });
  if (first == games.end()) throw std::runtime_error{"no game takes the map"};

  const protocol::OwnSetup own =
      protocol::read_own_setup(first->variant, first->usual_seats, "{}", file);
  SeededRandom always_the_same{1};
  return {.made_by = version(),
          .games = protocol::write({}, games),
          .picture = protocol::write(own.setup, own.setup.game->deal(own.setup, always_the_same))};
}

bool renew_summary(storage::PlayerMap& stored) {
  if (stored.summary.made_by == version()) return false;
  try {
    stored.summary = summary_of(file_of(stored.map));
    return true;
  } catch (const std::exception& fault) {
    // With its old summary it is still listed, so its author can mend or delete it.
    spdlog::warn("A stored map can no longer be played: {}", fault.what());
    return false;
  }
}

protocol::OwnMap describe_map(const storage::PlayerMap& stored) {
  const storage::MapCopy& map = stored.map;
  return {.id = map.key.value_or(""),
          .version = map.version,
          .name = map.name,
          .author = stored.author_name,
          .changed_at = stored.changed_at,
          .board = {stored.summary.picture},
          .min_seats = map.min_seats,
          .max_seats = map.max_seats,
          .games = protocol::Reader{{}}.read<std::vector<protocol::MapGame>>(
              protocol::parse(stored.summary.games), "games")};
}

std::optional<protocol::MapText> table_refusal(const protocol::OwnMap& map,
                                               std::string_view variant, int seats) {
  using protocol::input_phrases;
  const auto game = std::ranges::find(map.games, variant, &protocol::MapGame::variant);
  if (game == map.games.end()) return std::nullopt;
  if (game->refusal) return game->refusal;
  if (seats < game->min_seats)
    return protocol::map_text({input_phrases.map_needs_players, game->min_seats});
  if (seats > game->max_seats)
    return protocol::map_text({input_phrases.map_seats_at_most, game->max_seats});
  return std::nullopt;
}

maps::MapFile file_of(const storage::MapCopy& map) {
  return protocol::read_layout(protocol::named_layout(map.layout, map.name));
}

std::string file_name_for_map(std::string_view name) {
  constexpr std::size_t longest = 64;
  std::string words;
  bool is_new_word = true;
  for (const char letter : fold_for_search(name).substr(0, longest)) {
    const bool is_plain = (letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9');
    if (is_plain && is_new_word) words += '-';
    if (is_plain) words += letter;
    is_new_word = !is_plain;
  }
  return "hexhold" + (words.empty() ? "-map" : words) + ".json";
}

}  // namespace hexhold::server
