#include "rules/classic/classic.hpp"
#include "rules/classic/map_phrases.hpp"
#include "rules/classic/phrases.hpp"
#include "rules/core/engine.hpp"
#include "rules/core/phrases.hpp"

namespace hexhold::classic {

Vocabulary vocabulary() {
  return Vocabulary{}
      .add<BuildRoad, BuildSettlement, BuildCity, Roll, EndTurn, Discard, OpenDiscard, MoveRobber,
           BuyCard, PlayKnight, PlayRoadBuilding, PlayYearOfPlenty, PlayMonopoly, TradeBank,
           OfferTrade, OpenOfferTrade, AcceptTrade, DeclineTrade, CancelTrade, ConfirmTrade,
           InviteOffers, OpenInviteOffers, CounterTrade, OpenCounterTrade, PickResource, Resign,
           Abandon>()
      .add<Opening, PlaceSettlement, PlaceRoad, BeginTurn, Act, ThrowDice, CloseTurn, Discarding,
           Robbing, FreeRoads, FreePicks, HeadStart>()
      .add<TurnBegan, Rolled, Produced, RoadBuilt, SettlementBuilt, CityBuilt, Paid, Took,
           Discarded, RobberMoved, Stole, CardBought, CardPlayed, Monopolised, BankTraded, Offered,
           OfferAnswered, OfferWithdrawn, Traded, AwardMoved, Resigned, GameOver>()
      .add<RoadLost, BuildingLost, CityReduced, WipedOut, VolcanoStirred, GoldSought>();
}

std::vector<Phrase> all_phrases(std::vector<Phrase> own) {
  std::ranges::copy(phrases_in(phrases), std::back_inserter(own));
  std::ranges::copy(phrases_in(map_phrases), std::back_inserter(own));
  std::ranges::copy(phrases_in(maps::phrases), std::back_inserter(own));
  std::ranges::copy(phrases_in(core_phrases), std::back_inserter(own));
  return own;
}

const Classic& game() {
  static const Classic classic{GameInfo{
      .id = "classic",
      .title = phrases.title,
      .designer = "Klaus Teuber",
      .summary = {phrases.summary_1, phrases.summary_2, phrases.summary_3},
      .min_seats = 2,
      .max_seats = 8,
      .usual_seats = 4,
      .options = {options::points_to_win, options::discard_limit, options::friendly_robber,
                  options::dice, options::layout, options::extra_building, options::volcano,
                  options::gold, options::technology, options::head_start, options::map},
      .phrases = all_phrases(),
      .vocabulary = vocabulary()}};
  return classic;
}

}  // namespace hexhold::classic
