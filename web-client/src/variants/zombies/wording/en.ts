import { counted, type Part, type Prompt, say } from "../../../wording/say";
import type { Piece } from "../outlook";

const WAYS = { cards: "cards", pieces: "lit pieces", either: "cards or lit pieces" };
const hexes = (count: number) => counted(count, "hex", "hexes");

export const en = {
  graveyard: "graveyard",
  knight: "Kill all the zombies on one hex. Three knights can earn the Largest Army.",
  hordeOn: (size: number, place: string) => `${counted(size, "zombie")} on ${place}`,
  inDanger: (place: string) => `A 7 would hurt the building on ${place}`,
  clear: (count: number) => `${hexes(count)} clear`,
  noAttacksYet: "No attacks yet",
  sevenCostsMe: (damage: number) => (damage === 0 ? "A 7 spares you" : `A 7 costs you ${damage}`),
  sevenCosts: (damage: number) => (damage === 0 ? "Safe from a 7" : `A 7 costs ${damage}`),

  raise: "Raise a zombie",
  raiseHere: "Raise it here",
  spreadFromHere: "Spread from here",
  willSpread: (count: number) => `This hex is full, so ${counted(count, "neighbour")} will get a zombie.`,
  willOverrun: "This overruns the island and ends the game.",
  kill: "Kill zombies",
  killHorde: (size: number) => `Kill ${counted(size, "zombie")}`,

  payment: "Pay for the attack",
  owed: (damage: number) => `${damage} to pay`,
  pays: (worth: number) => `pays ${worth}`,
  pieceWorth: (piece: Piece, worth: number, spare: number) => `A ${piece} pays ${worth}; ${spare} may go`,
  payCard: "Pay a card",
  payCards: (cards: number) => (cards === 0 ? "Pay" : `Pay ${cards}`),
  pickFirst: "Tap the cards that you pay with first.",
  noCards: "No cards left: tap a lit piece.",
  giveUp: "Give up",
  giveUpPiece: (piece: Piece, worth: number) => `Give up this ${piece} (pays ${worth})`,
  noChange: (owed: number) => `You owe only ${owed}, and zombies give no change.`,
  lastBuilding: "This is your last building. Without it you are out of the game.",

  prompts: {
    raise: ["Pick the hex where a zombie rises", "is raising a zombie"] as Prompt,
    hunt: ["Pick a hex for your knight to clear", "is hunting zombies"] as Prompt,
    pay: (owed: number, ways: keyof typeof WAYS): Prompt => [
      `Attack! Pay ${owed} in ${WAYS[ways]}`,
      `owes the zombies ${owed}`,
    ],
  },

  log: {
    rose: (horde: number, place: Part) => say`A ${["", "second ", "third "][horde - 1]}zombie rose on ${place}`,
    spread: (place: Part, count: number) => say`The horde on ${place} spread to ${hexes(count)}`,
    killed: (who: Part, count: number, place: Part) => say`${who} killed ${counted(count, "zombie")} on ${place}`,
    tooEarly: "Too early for an attack: the dice are rolled again",
    attacked: "The zombies attacked!",
    attackedInVain: "The zombies attacked, and hurt nobody",
    hurt: (who: Part, damage: number) => say`${who} took ${damage} damage`,
    paidCard: (who: Part, good: Part) => say`${who} gave up ${good}`,
    paidRoad: (who: Part, route: Part) => say`${who} gave up a road ${route}`,
    paidBuilding: (who: Part, place: Part) => say`${who} gave up a building on ${place}`,
    paidCity: (who: Part, place: Part) => say`${who} cut a city back to a settlement on ${place}`,
    wipedOut: (who: Part) => say`${who} has no building left, and is out`,
  },

  endings: {
    overrun: (round: number) => `The island was overrun in round ${round}.`,
    onPoints: "The most points win.",
    onCards: (cards: number) => `Level on points, the fuller hand wins, with ${counted(cards, "card")}.`,
    shared: "Level on points and on cards, they share the win.",
    lastPlayer: "The last survivor: everyone else is out of the game.",
  },

  hints: {
    raise: "Two zombies threaten settlements, three cities. Raise them away from yours.",
    hunt: "Clear a big horde beside your own buildings: it is what a 7 costs you.",
    pay: "Pay in any mix. Cards are easier to replace than pieces.",
    danger: "Claw marks show what a 7 would hurt. Keep some cards to pay with.",
  },
};
