#include "rules/new_catan/new_catan.hpp"
#include "rules/new_catan/phrases.hpp"

namespace hexhold::new_catan {
namespace {

namespace options = classic::options;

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

const classic::Classic& game() {
  static const NewCatan new_catan{
      GameInfo{.id = "new_catan",
               .title = phrases.title,
               .designer = "D.L. Ferenda",
               .summary = {phrases.summary_1, phrases.summary_2, phrases.summary_3},
               .min_seats = 3,
               .max_seats = 4,
               .usual_seats = 4,
               .options = {options::points_to_win, options::discard_limit, options::friendly_robber,
                           options::dice, options::layout},
               .added = {.terrains = {Terrain::lake}},
               .phrases = classic::all_phrases(phrases_in(phrases)),
               .vocabulary = vocabulary()},
      {.robber_starts_on_board = false}};
  return new_catan;
}

}  // namespace hexhold::new_catan
