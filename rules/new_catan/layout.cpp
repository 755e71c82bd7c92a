#include "rules/classic/target.hpp"
#include "rules/maps/built_in.hpp"
#include "rules/maps/outline.hpp"
#include "rules/new_catan/new_catan.hpp"
#include "rules/new_catan/phrases.hpp"

namespace hexhold::new_catan {
namespace {

constexpr std::uint64_t beginner_seed = 2601;

/// N1. A desert makes way as it is, and a dealt hex takes a pasture and a number out of its pool.
void flood_centre(maps::MapFile& file) {
  maps::HexEntry& centre = *std::ranges::find(file.hexes, Word{"0,0"}, &maps::HexEntry::at);
  if (centre.terrain != Word{"desert"}) {
    if (centre.terrain || centre.number) throw BadMap{phrases.map_centre};
    maps::PoolEntry& pool = file.pools[index(centre.pool.value())];
    const auto pasture = std::ranges::find(pool.terrains, Word{"pasture"});
    if (pasture == pool.terrains.end()) throw BadMap{phrases.map_pasture};
    pool.terrains.erase(pasture);
    pool.numbers.pop_back();
  }
  centre = {"0,0", "lake"};
}

SharedMap planet_from(const maps::MapFile& file) {
  std::optional<maps::MapFile> island = maps::as_standard_island(file);
  if (!island) throw BadMap{phrases.map_outline};
  flood_centre(*island);
  island->harbors.clear();  // N2
  island->harbor_pool.clear();
  return maps::make_map(*island, {"0,-2,NW", "2,-2,NE", "3,0,W", "0,3,NW", "-3,3,NE", "-2,0,W"});
}

}  // namespace

const Map& planet_map() {
  static const SharedMap map = planet_from(maps::built_in_file("standard"));
  return *map;
}

const Map& NewCatan::map(const Setup& /*setup*/) const { return planet_map(); }

SharedMap NewCatan::map_from(const maps::MapFile& file) const { return planet_from(file); }

// The planet has room for all of a seat's buildings.
std::optional<int> NewCatan::most_points(const Setup& setup) const {
  return classic::points_with(setup, classic::buildings_a_seat) + special_points;
}

Board NewCatan::deal(const Setup& setup, Random& random) const {
  Board board = Classic::deal(setup, random);
  SeededRandom always_the_same{beginner_seed};
  board.extra = deal_outposts(classic::is_beginners(setup) ? always_the_same : random);
  return board;
}

std::optional<BoardFault> NewCatan::board_fault(const Setup& setup, const Board& board) const {
  if (auto fault = Classic::board_fault(setup, board)) return fault;
  if (board.of(Terrain::lake) != Hexes{lake()}) return BoardFault{phrases.lake_off_centre};
  if (!board.extra.is<AlienOutposts>()) return BoardFault{phrases.outposts_missing};
  return outposts_fault(board.extra.as<AlienOutposts>());
}

classic::Stock NewCatan::stock(const State& state) const {
  classic::Stock contents = Classic::stock(state);
  for (const Card card : {Card::chapel, Card::great_hall, Card::knight})
    contents.deck.add(card, -1);
  return contents;
}

void NewCatan::begin_game(Play& play) const {
  play.state().extra = Colony{};
  Classic::begin_game(play);
}

}  // namespace hexhold::new_catan
