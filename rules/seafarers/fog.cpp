#include "rules/seafarers/actions.hpp"

namespace hexhold::seafarers {
namespace {

/// Takes one `item` out of a pool that has it.
template <class Pool, class Item>
void take_out(Pool& pool, Item item) {
  std::shift_left(std::ranges::find(pool, item), pool.end(), 1);
  pool.pop_back();
}

Tile draw_tile(Play& play, Hex hex) {
  FogPool& pool = play.state().board.fog.value();
  Tile tile{hex, play.chance().terrain_from(pool.terrains)};
  take_out(pool.terrains, tile.terrain);
  if (takes_number(tile.terrain)) {
    tile.number = static_cast<std::uint8_t>(play.chance().number_from(pool.numbers));
    take_out(pool.numbers, *tile.number);
  }
  return tile;
}

void reward(Play& play, Seat seat, Terrain found) {
  if (found == Terrain::gold) play.then(PickingGold{seat, 1, TransferCause::grant});
  if (const auto resource = yield_of(found); resource && play.state().bank[*resource] > 0)
    classic::take_from_bank(play, seat, Goods::of(*resource));
}

}  // namespace

void lift_fog(Play& play, Seat seat, Edge edge) {
  State& state = play.state();
  for (const Hex hex : state.island->hexes_at((*state.island)[edge].ends)) {
    if (state.board[hex].terrain != Terrain::fog) continue;
    const Tile tile = state.board[hex] = draw_tile(play, hex);
    seas(play).discovered.add(hex);
    play.emit(everyone, FogLifted{seat, hex, tile.terrain, tile.number});
    reward(play, seat, tile.terrain);
  }
}

}  // namespace hexhold::seafarers
