#include "server/review/board_map.hpp"

#include <algorithm>
#include <memory>
#include <utility>

namespace hexhold::server {

namespace {

bool is_from_named_map(const protocol::Record& record) {
  const Map& named = record.setup.game->map(record.setup);
  if (record.setup.map != &named) return false;

  Hexes pinned = named.island.hexes();
  for (const Pool& pool : named.pools) pinned -= pool.take_terrain;
  return std::ranges::all_of(
      pinned, [&](Hex hex) { return record.board[hex].terrain == named.fixed[hex].terrain; });
}

template <class Enum>
Word word_for(Enum value) {
  return Word{reflection::words<Enum>[index(value)]};
}

/// A map file that leaves nothing to the deal.
maps::MapFile file_of_board(const Island& island, const Board& board) {
  const auto name = [&](auto place) { return Word{island[place].name}; };
  const auto names = [&](const Hexes& hexes) {
    std::vector<Word> words;
    for (const Hex hex : hexes) words.push_back(name(hex));
    return words;
  };

  maps::MapFile file{
      .start = names(board.start.value_or(Hexes{})), .bonus = board.bonus, .points = board.points};
  for (const Tile& tile : board.hexes)
    file.hexes.push_back({name(tile.at), word_for(tile.terrain), tile.number});
  for (const Harbor& harbor : board.harbors)
    file.harbors.push_back({name(harbor.edge), word_for(harbor.trade)});
  if (board.robber) file.robber = name(*board.robber);
  if (board.pirate) file.pirate = name(*board.pirate);
  for (const Hexes& region : board.regions.value_or(Regions{}))
    file.regions.push_back(names(region));
  if (board.fog) {
    for (const Terrain terrain : board.fog->terrains)
      file.fog.terrains.push_back(word_for(terrain));
    file.fog.numbers.assign(board.fog->numbers.begin(), board.fog->numbers.end());
  }
  return file;
}

}  // namespace

std::optional<GameOnMap> game_on_brought_board(const protocol::Record& record) {
  const Setup& setup = record.setup;
  if (record.own_map || !setup.game->info().board_carries_map || is_from_named_map(record))
    return std::nullopt;

  maps::MapFile file = file_of_board(setup.map->island, record.board);
  file.min_seats = setup.game->info().min_seats;
  file.max_seats = setup.seats;
  try {
    protocol::OwnSetup own = protocol::on_own_map(setup, file);
    return GameOnMap{std::move(own), std::make_shared<const storage::MapCopy>(copy_of(file))};
  } catch (const protocol::BadInput&) {
    return std::nullopt;  // A legal board may be too cramped to pass as a map.
  }
}

}  // namespace hexhold::server
