#include "rules/classic/classic.hpp"
#include "rules/classic/phrases.hpp"
#include "rules/maps/built_in.hpp"
#include "rules/maps/check.hpp"
#include "rules/maps/deal.hpp"

namespace hexhold::classic {
namespace {

using options::Layout;

constexpr std::uint64_t beginner_seed = 1995;

maps::Numbering numbering_of(const Setup& setup) {
  const auto layout = static_cast<Layout>(setup[options::layout]);
  if (layout == Layout::spiral) return maps::Numbering::spiral;
  return layout == Layout::random ? maps::Numbering::random : maps::Numbering::balanced;
}

Terrains terrains_of(const Map& map) {
  return Terrains::first(reflection::words<Terrain>.size()).where([&](Terrain terrain) {
    return map.count(terrain) > 0;
  });
}

/// A record on land can't hold them, so a board that kept them would not come back from it.
void drop_sea_fields(Board& board) {
  board.start.reset();
  board.regions.reset();
  board.bonus.reset();
  board.points.reset();
}

}  // namespace

bool is_beginners(const Setup& setup) {
  return static_cast<Layout>(setup[options::layout]) == Layout::beginner;
}

const Map& Classic::map(const Setup& setup) const {
  return maps::built_in(options::map.choices[index(setup[options::map])].key, setup.seats);
}

std::optional<Phrase> Classic::map_refusal(const Map& map) const {
  if (terrains_of(map).meets({Terrain::sea, Terrain::gold, Terrain::fog}))
    return maps::phrases.needs_ships;
  return std::nullopt;
}

SharedMap Classic::map_from(const maps::MapFile& file) const { return maps::make_map(file); }

Board Classic::deal(const Setup& setup, Random& random) const {
  SeededRandom always_the_same{beginner_seed};
  Random& luck = is_beginners(setup) ? always_the_same : random;

  Board board = maps::deal(*setup.map, numbering_of(setup), luck);
  if (!info().board_carries_map) drop_sea_fields(board);
  if (!parameters_.robber_starts_on_board)
    board.robber.reset();
  else if (const Hexes deserts = board.of(Terrain::desert); !board.robber && deserts.any())
    board.robber = deserts.nth(luck.below(deserts.size()));
  return board;
}

// Any mix of the map's terrains and of numbers will do, so that a game from a home-made island can
// be read.
std::optional<BoardFault> Classic::board_fault(const Setup& setup, const Board& board) const {
  const Map& dealt_from = *setup.map;
  if (!board.harbors.empty() && dealt_from.harbors.empty() && dealt_from.fixed.harbors.empty())
    return BoardFault{phrases.no_harbors};
  if (auto fault = maps::board_fault(dealt_from.island, board, terrains_of(dealt_from)))
    return fault;

  const bool wants_robber = parameters_.robber_starts_on_board;
  const bool has_his_place = dealt_from.fixed.robber || dealt_from.count(Terrain::desert) > 0;
  if (wants_robber && has_his_place && !board.robber) return BoardFault{phrases.robber_missing};
  if (!wants_robber && board.robber) return BoardFault{phrases.robber_unwanted};
  return std::nullopt;
}

}  // namespace hexhold::classic
