#include "rules/thermonuclear/phrases.hpp"
#include "rules/thermonuclear/thermonuclear.hpp"

namespace hexhold::thermonuclear {
namespace {

namespace options = classic::options;

Vocabulary vocabulary() {
  return classic::vocabulary()
      .add<TakeWarSupplies, BeginArmageddon, BuyMissile, LaunchMissile, LaunchThermonuclear,
           EndSalvo, HoldFire, CleanUpHex, MoveTerrorist, SabotageRoad, SabotageBuilding,
           StealMissile, ForgoSabotage, ForceReroll, AcceptSabotage, AimStolenMissile,
           DeclareVictory>()
      .add<Civilization, Civilizing, AwaitingArmageddon, Armageddon, TakingWarSupplies,
           LaunchingSalvo, CallForAnswers, AnsweringSalvo, MissilesLanding, UraniumForAll,
           MovingTerrorist, ChoosingSabotage, ResistingSabotage, AimingStolenMissile>()
      .add<ClassicGameWon, ArmageddonBegan, PointCardsShown, MissileBought, MissilesScrapped,
           MissileLaunched, FireHeld, MissileStruck, MissileFellInSea, BlastRolled, HexCleanedUp,
           CoastFlooded, WrathAwoke, WrathStruck, PiecesSweptAway, TerroristMoved, TerroristRemoved,
           SabotageForgone, SabotageRolled, MissileStolen, VictoryDeclared, DeclarationLapsed,
           PeaceKept>()
      .add<War, WarReport>();
}

/// Paired turns are for the classic game alone.
constexpr Option extra_building() {
  Option option = options::extra_building;
  option.choices = option.choices.first(index(options::ExtraBuilding::paired));
  return option;
}

}  // namespace

const classic::Classic& game() {
  static const Thermonuclear thermonuclear{
      GameInfo{.id = "thermonuclear",
               .title = phrases.title,
               .designer = "Walt Destler",
               .summary = {phrases.summary_1, phrases.summary_2, phrases.summary_3},
               .min_seats = 3,
               .max_seats = 6,
               .usual_seats = 4,
               .options = {continuation, options::discard_limit, options::dice, options::layout,
                           extra_building(), round_limit},
               .added = {.goods = {Good::missile}, .cards = {Card::thermonuclear_missile}},
               .phrases = classic::all_phrases(phrases_in(phrases)),
               .vocabulary = vocabulary()}};
  return thermonuclear;
}

}  // namespace hexhold::thermonuclear
