#include "rules/new_catan/new_catan.hpp"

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
