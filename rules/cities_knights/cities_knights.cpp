#include "rules/cities_knights/cities_knights.hpp"

#include "rules/cities_knights/layer.hpp"
#include "rules/maps/built_in.hpp"

namespace hexhold::cities_knights {
namespace {

Vocabulary vocabulary() {
  return seafarers::with_sea_types(classic::vocabulary())
      .add<BuildKnight, ActivateKnight, PromoteKnight, MoveKnight, Chase, RetreatKnight, BuildWall,
           Improve, LoseCity, UseAqueduct, DrawProgress, DiscardProgress>()
      .add<PlayAlchemist, PlayCrane, PlayEngineer, PlayInventor, PlayIrrigation, PlayMedicine,
           PlayMining, PlaySmith>()
      .add<PlayCommercialHarbor, OfferHarbor, AnswerHarbor, PlayMasterMerchant, TakeCards,
           PlayMerchant, PlayMerchantFleet, PlayResourceMonopoly, PlayTradeMonopoly>()
      .add<PlayBishop, PlayDeserter, DesertKnight, PlaceKnight, PlayDiplomat, PlayIntrigue,
           PlaySaboteur, PlaySpy, TakeProgress, PlayWarlord, PlayWedding, GiveCards>()
      .add<PlaceCity, ResolveRoll, LosingCities, UsingAqueduct, Retreating, Chasing,
           JudgeLongestRoad, DrawingProgress, DiscardingProgress, AnsweringHarbor, TakingCards,
           Deserting, PlacingKnight, Spying, GivingCards>()
      .add<EventRolled, BarbariansAdvanced, BarbariansAttacked, DefenderNamed, CityPillaged,
           RobberAwoke, KnightBuilt, KnightActivated, KnightPromoted, KnightMoved, KnightDisplaced,
           KnightRetreated, KnightRemoved, KnightDeserted, KnightChased, WallBuilt, CityImproved,
           MetropolisMoved, AqueductUsed>()
      .add<ProgressDrawn, ProgressDiscarded, ProgressShown, ProgressStolen, NumbersSwapped,
           MerchantPlaced, FleetLaunched, HandShown, CardsPassed, HarborOffered, HarborAnswered,
           ShipLost>()
      .add<ExpansionState, ExpansionView>();
}

AddedKinds added_kinds() {
  AddedKinds added = seafarers::game().info().added;
  for (const Good commodity : commodities) added.goods.add(commodity);
  for (const Card card : in_table_order(progress_cards())) added.cards.add(card);
  return added;
}

std::vector<Phrase> all_phrases() {
  std::vector<Phrase> own = phrases_in(phrases);
  std::ranges::copy(phrases_in(seafarers::phrases), std::back_inserter(own));
  return classic::all_phrases(own);
}

}  // namespace

GameInfo shared_info() {
  namespace options = classic::options;
  return {.id = "cities_knights",
          .title = phrases.title,
          .designer = "Klaus Teuber",
          .summary = {phrases.summary_1, phrases.summary_2, phrases.summary_3},
          .min_seats = 2,
          .max_seats = 8,
          .usual_seats = 4,
          .options = {map_option, points_option, options::discard_limit, options::friendly_robber,
                      options::dice, options::layout, options::extra_building},
          .added = added_kinds(),
          .phrases = all_phrases(),
          .vocabulary = vocabulary()};
}

classic::Parameters shared_parameters() {
  return {.has_development_cards = false, .points_to_win = 13, .points_beyond_map = 2};
}

const Map& chosen_map(const Setup& setup) {
  const std::size_t choice = index(setup[map_option]);
  return maps::built_in(choice == 0 ? "standard" : map_choices[choice].key, setup.seats);
}

const Game& chosen_game(const Setup& setup) {
  return setup.has(map_option) ? game_at_sea() : game();
}

const classic::Classic& game() {
  static const CitiesAndKnights<classic::Classic> on_land{shared_info(), shared_parameters()};
  return on_land;
}

}  // namespace hexhold::cities_knights
