#include "rules/classic/classic.hpp"
#include "rules/core/engine.hpp"

namespace hexhold::classic {

Vocabulary vocabulary() {
  return Vocabulary{}
      .add<BuildRoad, BuildSettlement, BuildCity, Roll, EndTurn, Discard, OpenDiscard, MoveRobber,
           BuyCard, PlayKnight, PlayRoadBuilding, PlayYearOfPlenty, PlayMonopoly, TradeBank,
           OfferTrade, OpenOfferTrade, AcceptTrade, DeclineTrade, CancelTrade, ConfirmTrade,
           InviteOffers, OpenInviteOffers, CounterTrade, OpenCounterTrade, PickResource, Resign,
           Abandon>()
      .add<Opening, PlaceSettlement, PlaceRoad, BeginTurn, Act, ThrowDice, CloseTurn, Discarding,
           Robbing, FreeRoads, FreePicks>()
      .add<TurnBegan, Rolled, Produced, RoadBuilt, SettlementBuilt, CityBuilt, Paid, Took,
           Discarded, RobberMoved, Stole, CardBought, CardPlayed, Monopolised, BankTraded, Offered,
           OfferAnswered, OfferWithdrawn, Traded, AwardMoved, Resigned, GameOver>()
      .add<RoadLost, BuildingLost, CityReduced, WipedOut, VolcanoStirred, GoldSought>();
}

const Classic& game() {
  static const Classic classic{
      GameInfo{.id = "classic",
               .title = "Classic",
               .designer = "Klaus Teuber",
               .summary = {"Settle an island with roads, settlements and cities.",
                           "The dice pay out resources: trade for what you lack.",
                           "The first to ten points wins."},
               .min_seats = 2,
               .max_seats = 6,
               .usual_seats = 4,
               .options = {options::points_to_win, options::discard_limit, options::friendly_robber,
                           options::dice, options::layout, options::extra_building,
                           options::volcano, options::gold, options::technology},
               .vocabulary = vocabulary()}};
  return classic;
}

}  // namespace hexhold::classic
