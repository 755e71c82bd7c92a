#include "rules/new_catan/new_catan.hpp"

namespace hexhold::new_catan {
namespace {

namespace options = classic::options;

constexpr std::uint64_t beginner_seed = 2601;

Vocabulary vocabulary() {
  return classic::vocabulary()
      .add<MoveInfiltrator, BanishPirate, RelocatePirate, BuildFreeSettlement,
           ConvertFreeSettlement, BuildAtShortDistance, TakeHelpingHand, BuySpecialPoints, Persuade,
           TakeRelief, PassRelief, SetReliefPassing>()
      .add<MovingPirate, OfferingRelief>()
      .add<BenefitGained, BenefitUsed, GreenFolkGave, InfiltratorMoved, PirateLeft, PirateBanished,
           FreeSettlementBuilt, FreeSettlementConverted, ReliefTaken, SpecialPointsBought,
           PersuasionTried>()
      .add<AlienOutposts, Colony, ColonyView>();
}

}  // namespace

const Island& NewCatan::island(int /*seats*/) const { return planet(); }

classic::Recipe NewCatan::recipe(int seats) const {
  classic::Recipe parts = Classic::recipe(seats);
  parts.terrains.erase(std::ranges::find(parts.terrains, Terrain::pasture));
  parts.pinned = Tile{lake(), Terrain::own};
  parts.numbers.pop_back();
  parts.harbors.clear();
  parts.robber = false;
  return parts;
}

Board NewCatan::deal(const Setup& setup, Random& random) const {
  Board board = Classic::deal(setup, random);
  SeededRandom always_the_same{beginner_seed};
  const auto layout = static_cast<options::Layout>(setup[options::layout]);
  board.extra = deal_outposts(layout == options::Layout::beginner ? always_the_same : random);
  return board;
}

std::optional<std::string> NewCatan::board_fault(const Setup& setup, const Board& board) const {
  if (auto fault = Classic::board_fault(setup, board)) return fault;
  if (board.of(Terrain::own) != Hexes{lake()}) return "the one lake must lie in the centre";
  if (!board.extra.is<AlienOutposts>()) return "the outposts are missing";
  return outposts_fault(board.extra.as<AlienOutposts>());
}

classic::Stock NewCatan::stock(const State& state) const {
  classic::Stock box = Classic::stock(state);
  for (const Card card : {Card::chapel, Card::great_hall, Card::knight}) box.deck.add(card, -1);
  return box;
}

void NewCatan::open(Play& play) const {
  play.state().extra = Colony{};
  Classic::open(play);
}

const classic::Classic& game() {
  static const NewCatan new_catan{
      GameInfo{.id = "new_catan",
               .title = "New Catan",
               .designer = "D.L. Ferenda",
               .summary = {"Four alien outposts line the coast of a new planet.",
                           "Settle beside them for twenty different benefits.",
                           "A second pirate, the infiltrator, shuts benefits down."},
               .min_seats = 3,
               .max_seats = 4,
               .usual_seats = 4,
               .options = {options::points_to_win, options::discard_limit, options::friendly_robber,
                           options::dice, options::layout},
               .own_words = {.terrain = "lake"},
               .vocabulary = vocabulary()}};
  return new_catan;
}

}  // namespace hexhold::new_catan
