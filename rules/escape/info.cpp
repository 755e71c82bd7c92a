#include "rules/escape/actions.hpp"
#include "rules/escape/phrases.hpp"

namespace hexhold::escape {
namespace {

Vocabulary vocabulary() {
  return classic::vocabulary()
      .add<TakeStartingCards, GiveCard, StockShip, PlayLibrary, PlayUniversity>()
      .add<Landings, LandOnCoast, LandingRoad, PickStartingCards, ThrowDisasterDie>()
      .add<NetworksJoined, CardGiven, HorsemanRode, HarborsFailed, NumberCollapsed, DisasterRolled,
           DisasterStruck, ShipStocked>()
      .add<EscapeBoard, EscapeState, EscapeView>();
}

}  // namespace

const classic::Classic& game() {
  namespace options = classic::options;
  static const Escape escape{
      GameInfo{.id = "escape",
               .title = phrases.title,
               .designer = "Brent Emerson",
               .summary = {phrases.summary_1, phrases.summary_2, phrases.summary_3},
               .min_seats = 3,
               .max_seats = 4,
               .usual_seats = 3,
               .options = {open_hands, options::discard_limit, options::dice, options::layout},
               .added = {.terrains = {Terrain::starship}},
               .phrases = classic::all_phrases(phrases_in(phrases)),
               .vocabulary = vocabulary()},
      {.robber_starts_on_board = false,
       .has_longest_road = false,
       .can_stall = false,
       .player_trade_refusal = Refusal{"gifts_only", phrases.gifts_only}}};
  return escape;
}

}  // namespace hexhold::escape
