#include "rules/escape/actions.hpp"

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
               .title = "Escape",
               .designer = "Brent Emerson",
               .summary = {"The island is dying, and you win or lose together.",
                           "Join your roads, share your cards and stock the starship.",
                           "Lift off before the Horseman ends his ride."},
               .min_seats = 3,
               .max_seats = 4,
               .usual_seats = 3,
               .options = {open_hands, options::discard_limit, options::dice, options::layout},
               .own_words = {.terrain = "starship"},
               .vocabulary = vocabulary()}};
  return escape;
}

}  // namespace hexhold::escape
