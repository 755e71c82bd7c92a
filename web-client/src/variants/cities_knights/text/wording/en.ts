import { type Part, say } from "../../../../wording/say";

const STRENGTHS = ["", "basic", "strong", "mighty"];

export const en = {
  faces: { barbarians: "barbarians", science: "science", trade: "trade", politics: "politics" },
  hiddenCards: { science: "a science card", trade: "a trade card", politics: "a politics card" },
  metropolises: { science: "science metropolis", trade: "trade metropolis", politics: "politics metropolis" },
  /** What level 3 brings. */
  abilities: {
    science: "an aqueduct, for a resource after a roll that brings none",
    trade: "a trading house, for commodities at 2:1",
    politics: "a fortress, for mighty knights",
  },
  someCards: (count: number) => (count === 1 ? "a card" : `${count} cards`),

  log: {
    setDice: (who: Part, sum: number, dice: Part) => say`${who} set the dice to ${sum} ${dice}`,
    advanced: (step: number, steps: number) => `The barbarians came closer: step ${step} of ${steps}`,
    repelled: (strength: number, defence: number) =>
      `The barbarians landed, and the knights beat them ${defence} to ${strength}`,
    held: (strength: number) => `The barbarians landed, and the knights just held them off, ${strength} to ${strength}`,
    overrun: (strength: number, defence: number) =>
      `The barbarians landed, and beat the knights ${strength} to ${defence}`,
    defences: (shares: Part) => say`Defence: ${shares}`,
    defender: (who: Part) => say`${who} defended best, and earned a point`,
    pillaged: (who: Part, place: Part, wall: boolean) =>
      say`${who} lost a city${wall ? " and its wall" : ""} to the barbarians on ${place}`,
    fallen: "With no settlement piece left, it stays as a fallen city",
    robberAwoke: "From now on the robber can be moved",
    bothAwoke: "From now on the robber and the pirate can be moved",
    builtKnight: (who: Part, strength: number, active: boolean, place: Part) =>
      say`${who} placed ${active ? "an active" : "a"} ${STRENGTHS[strength]} knight on ${place}`,
    activated: (who: Part, place: Part) => say`${who} activated a knight on ${place}`,
    promoted: (who: Part, strength: number, place: Part) =>
      say`${who} promoted a knight to ${STRENGTHS[strength]} on ${place}`,
    movedKnight: (who: Part, place: Part) => say`${who} moved a knight to ${place}`,
    displaced: (who: Part, victim: Part, place: Part) => say`${who} displaced ${victim}’s knight from ${place}`,
    retreated: (who: Part, place: Part) => say`${who}’s knight retreated to ${place}`,
    removed: (who: Part) => say`${who}’s knight had nowhere to go, and left the board`,
    deserted: (who: Part, strength: number, place: Part, to: Part) =>
      say`${who}’s ${STRENGTHS[strength]} knight on ${place} deserted to ${to}`,
    chased: (who: Part, place: Part) => say`${who}’s knight on ${place} gave chase`,
    builtWall: (who: Part, place: Part) => say`${who} built a city wall on ${place}`,
    improved: (who: Part, track: Part, level: number) => say`${who} raised ${track} to level ${level}`,
    builtMetropolis: (who: Part, metropolis: Part, place: Part) => say`${who} built the ${metropolis} on ${place}`,
    tookMetropolis: (who: Part, metropolis: Part, from: Part) => say`${who} took the ${metropolis} from ${from}`,
    metropolisGone: (metropolis: Part) => say`The ${metropolis} left the board`,
    drew: (who: Part, card: Part) => say`${who} drew ${card}`,
    drewPoint: (who: Part, card: Part) => say`${who} drew ${card}, which is worth a point`,
    discarded: (who: Part, card: Part) => say`${who} discarded ${card}`,
    spied: (who: Part, victim: Part) => say`${who} looked at ${victim}’s progress cards`,
    sawHand: (who: Part, victim: Part) => say`${who} looked at ${victim}’s hand`,
    aqueduct: (who: Part, good: Part) => say`${who}’s aqueduct brought ${good}`,
    noAqueduct: (who: Part) => say`${who} took nothing for their aqueduct`,
    swapped: (who: Part, one: Part, other: Part) => say`${who} swapped the numbers of ${one} and ${other}`,
    merchant: (who: Part, place: Part) => say`${who} put the merchant on ${place}`,
    tookMerchant: (who: Part, place: Part, from: Part) =>
      say`${who} took the merchant from ${from}, and put him on ${place}`,
    fleet: (who: Part, good: Part) => say`${who} trades ${good} at 2:1 for this turn`,
    passed: (to: Part, cards: Part, from: Part) => say`${to} got ${cards} from ${from}`,
    harborOffered: (who: Part, to: Part, good: Part) =>
      say`${who} offered ${to} ${good ?? "a resource"} for a commodity`,
    harborSwapped: (who: Part, from: Part, commodity: Part, resource: Part) =>
      say`${who} gave ${from} ${commodity ?? "a commodity"} for ${resource ?? "a resource"}`,
    harborEmpty: (who: Part, from: Part) => say`${who} had no commodity for ${from}`,
    lostShip: (who: Part, berth: Part) => say`${who} lost a ship ${berth}`,
  },

  news: {
    near: "The barbarians are one step from landing",
    nearYou: "The barbarians are one step from landing, and you would lose a city",
    won: (strength: number, defence: number) => `The knights held, ${defence} to ${strength}!`,
    lost: (strength: number, defence: number) => `The barbarians won, ${strength} to ${defence}!`,
    youDefended: "You earn a point",
    defended: (who: Part) => say`${who} earns a point`,
    youDraw: "You draw a progress card",
    draw: (who: Part) => say`${who} each draw a card`,
    youLoseCity: "They pillage a city of yours",
    loseCities: (who: Part, count: number) => say`${who} ${count === 1 ? "loses" : "each lose"} a city`,
    nothingToPillage: "They found no city to pillage",
    yourCity: (wall: boolean): string => `The barbarians pillaged your city${wall ? " and its wall" : ""}`,
    yourKnightDisplaced: (who: Part) => say`${who} displaced your knight`,
    yourKnightRemoved: "Your displaced knight had nowhere to go, and left the board",
    yourKnightDeserted: (to: Part) => say`Your knight deserted to ${to}`,
    ability: (ability: string) => `You have ${ability}`,
    yourMetropolis: (metropolis: string) => `The ${metropolis} is yours, for 2 points`,
    tookYourMetropolis: (who: Part, metropolis: string) => say`${who} took your ${metropolis}`,
    youDrew: (card: Part) => say`You drew ${card}`,
    youDrewPoint: (card: Part) => say`You drew ${card}, which is worth a point`,
    spyTook: (who: Part, card: Part) => say`${who}’s Spy took ${card} from you`,
    tookYourMerchant: (who: Part) => say`${who} took the merchant from you`,
    gotYourCards: (who: Part) => say`${who} got cards from your hand`,
    youGot: (cards: Part, from: Part) => say`You got ${cards} from ${from}`,
    sabotaged: "The Saboteur took half of your cards",
    yourRoad: (who: Part) => say`${who}’s Diplomat removed a road of yours`,
    yourShip: (who: Part) => say`${who}’s Diplomat removed a ship of yours`,
  },

  hints: {
    firstCity: "This one is a city. By forest, pasture or mountains it will yield commodities.",
    eventDie: "The third die brings the barbarians closer, or deals progress cards.",
    improve: "Spend commodities to improve your cities. Each level draws more progress cards.",
    activate: "Only an active knight defends. Activating one costs a grain.",
    needKnight: "If the barbarians win, the weakest defender loses a city. Build a knight.",
    sleepingRobber: "The robber stays put until the barbarians have landed once.",
    afterAttack: "After an attack every knight is inactive. Activate yours before the next.",
    progressCard: "Tap a progress card to play it. You may play several, and keep four.",
    commodities: "Commodities are traded, stolen and counted on a 7, just like resources.",
    knightActs: "A ready knight can move, displace or chase the robber. It then goes inactive.",
    wall: "Each city wall lets you keep two more cards on a 7.",
    metropolis: "The first to level 4 on a track gets its metropolis, worth 2 more points.",
  },
};
