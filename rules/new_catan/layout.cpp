#include "rules/new_catan/new_catan.hpp"
#include "rules/new_catan/phrases.hpp"

namespace hexhold::new_catan {
namespace {

constexpr std::uint64_t beginner_seed = 2601;

}  // namespace

const Map& NewCatan::map(const Setup& /*setup*/) const { return planet_map(); }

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
