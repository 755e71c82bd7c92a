#include "rules/escape/actions.hpp"
#include "rules/escape/phrases.hpp"
#include "rules/maps/built_in.hpp"
#include "rules/maps/outline.hpp"

namespace hexhold::escape {
namespace {

/// The sea is a ring of six sides, each this many hexes long and this far from the middle.
constexpr int sea_side = 3;
constexpr int sea_hexes = 6 * sea_side;

/// Counted clockwise from the north-east corner.
Word sea_hex(int position) {
  const std::size_t side = index(position % sea_hexes / sea_side);
  const Axial corner = directions[side];
  const Axial along = directions[(side + 2) % directions.size()];
  const int steps = position % sea_side;
  return Word{name_of(
      {(sea_side * corner.q) + (steps * along.q), (sea_side * corner.r) + (steps * along.r)})};
}

std::optional<int> start_position(const Board& board) {
  if (const auto* own = board.extra.get_if<EscapeBoard>())
    for (int position = 0; position < sea_hexes; position += sea_side)
      if (sea_hex(position) == own->horseman_start) return position;
  return std::nullopt;
}

}  // namespace

const Map& Escape::map(const Setup& /*setup*/) const {
  static const SharedMap standard = map_from(maps::built_in_file("standard"));
  return *standard;
}

// The Horseman's lap and the room for every landing (E3, E8) hold only for the standard outline.
SharedMap Escape::map_from(const maps::MapFile& file) const {
  std::optional<maps::MapFile> island = maps::as_standard_island(file);
  if (!island) throw BadMap{phrases.map_outline};

  for (maps::HexEntry& hex : island->hexes)
    if (hex.terrain == Word{"desert"}) hex.terrain = "starship";
  for (maps::PoolEntry& pool : island->pools)
    std::ranges::replace(pool.terrains, Word{"desert"}, Word{"starship"});
  SharedMap made = maps::make_map(*island);
  if (made->count(starship) != 1) throw BadMap{phrases.map_deserts};
  return made;
}

classic::Stock Escape::stock(const State& state) const {
  classic::Stock contents = Classic::stock(state);
  for (const Card card : {Card::knight, Card::monopoly})
    contents.deck.add(card, -contents.deck[card]);
  return contents;
}

Board Escape::deal(const Setup& setup, Random& random) const {
  Board board = Classic::deal(setup, random);
  const bool fixed = classic::is_beginners(setup);
  board.extra = EscapeBoard{sea_hex(fixed ? 0 : sea_side * random.below(sea_hexes / sea_side))};
  return board;
}

std::optional<BoardFault> Escape::board_fault(const Setup& setup, const Board& board) const {
  if (auto fault = Classic::board_fault(setup, board)) return fault;
  if (board.of(starship).size() != 1) return BoardFault{phrases.one_starship};
  if (!start_position(board)) return BoardFault{phrases.horseman_start};
  return std::nullopt;
}

Word sea_hex_after(const Board& board, int steps) {
  return sea_hex(start_position(board).value() + steps);
}

}  // namespace hexhold::escape
