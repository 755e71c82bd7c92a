#include "rules/thermonuclear/actions.hpp"
#include "rules/thermonuclear/phrases.hpp"

// Production under fallout, global warming and nature's wrath: T21 and T22.
namespace hexhold::thermonuclear {
namespace {

void sweep_away(Play& play, Edges edges, Corners corners) {
  for (const Seat seat : play.state().seats()) {
    Player& player = play[seat];
    const PiecesSweptAway lost{seat, player.roads & edges, player.settlements & corners,
                               player.cities & corners};
    if (lost.roads.empty() && !player.buildings().meets(corners)) continue;
    player.roads -= edges;
    player.settlements -= corners;
    player.cities -= corners;
    play.emit(everyone, lost);
  }
  play.state().update_derived();
}

void produce_in_wrath(Play& play, Hexes rolled) {
  const State& state = play.state();
  const Island& island = *state.island;
  Hexes settled;
  for (const Hex hex : rolled)
    if (state.built_on(island[hex].corners).any()) settled.add(hex);

  classic::Harvest harvest = classic::harvest_of(state, settled);
  for (Goods& owed : harvest.owed) owed = owed + owed + owed;
  classic::pay_out(play, harvest);
  if (settled.empty()) return;

  const Players before = state.players;
  play.emit(everyone, WrathStruck{settled});
  sweep_away(play, island.edges_of(settled), island.corners_of(settled));
  after_losses(play, before, Culprit::nature);
  judge_road_after_disaster(play, before);
}

int count_numbered(const Board& board) {
  return static_cast<int>(
      std::ranges::count_if(board.hexes, [](const Tile& tile) { return tile.number.has_value(); }));
}

/// More than half of the numbered hexes.
int flood_at(const Board& board) { return (count_numbered(board) / 2) + 1; }

/// Exactly half of them, if there is such a number.
std::optional<Count> wrath_at(const Board& board) {
  const int numbered = count_numbered(board);
  if (numbered == 0 || numbered % 2 != 0) return std::nullopt;
  return static_cast<Count>(numbered / 2);
}

}  // namespace

Climate climate_of(const State& state) {
  return {.irradiated = war(state).irradiated,
          .wrath_at = wrath_at(state.board),
          .flood_at = static_cast<Count>(flood_at(state.board)),
          .coast = state.island->shore_of(state.board.land())};
}

bool nature_is_wrathful(const State& state) {
  const Hexes irradiated = war(state).irradiated;
  return irradiated.any() && wrath_at(state.board) == irradiated.size();
}

FloodZone flood_zone(const State& state) {
  const Island& island = *state.island;
  const Hexes coast = island.shore_of(state.board.land());
  const Hexes inland = state.board.land() - coast;
  return {island.corners_of(coast) - island.corners_of(inland),
          island.edges_of(coast) - island.edges_of(inland)};
}

void flood_if_due(Play& play) {
  State& state = play.state();
  if (war(state).irradiated.size() < flood_at(state.board)) return;

  const Climate climate = climate_of(state);
  const FloodZone zone = flood_zone(state);
  std::optional<SunkenTiles> sunken;
  if (index(climate.coast.size()) <= most_sunken_tiles) sunken.emplace();
  for (const Hex hex : climate.coast) {
    const Tile tile = std::exchange(state.board[hex], {hex, Terrain::sea});
    if (sunken) sunken->push_back({tile.terrain, tile.number});
  }
  state.board.harbors.clear();
  war(play).irradiated = {};
  play.emit(everyone, CoastFlooded{climate.coast, sunken});

  sweep_away(play, zone.edges, zone.corners);
  remove_terrorist_from(play, climate.coast);
}

std::optional<Phrase> Thermonuclear::map_refusal(const Map& map) const {
  if (const std::optional<Phrase> refused = Classic::map_refusal(map)) return refused;
  if (map.island.shore_of(map.island.hexes()) == map.island.hexes()) return phrases.map_all_coast;
  return std::nullopt;
}

Hexes Thermonuclear::producing(const State& state, int number) const {
  if (in_classic_game(state)) return Classic::producing(state, number);
  return state.board.showing(number) - war(state).irradiated;
}

void Thermonuclear::produce(Play& play, Dice dice) const {
  if (nature_is_wrathful(play.state()))
    produce_in_wrath(play, producing(play.state(), dice.sum()));
  else
    Classic::produce(play, dice);
}

}  // namespace hexhold::thermonuclear
