import { type Part, say } from "../../../../wording/say";

export const en = {
  robbedYou: (who: Part) => say`${who} robbed you`,
  youStole: (good: Part, victim: Part) => say`You stole ${good} from ${victim}`,
  monopoly: (who: Part, count: number, good: Part) => say`Monopoly! ${who} took ${count} ${good}`,
  yourMonopoly: (count: number, good: Part) => say`Your Monopoly took ${count} ${good}`,
  discarded: "The 7 took half of your cards",
  erupted: (place: Part) => say`The volcano on ${place} erupted!`,
  gold: (who: Part) => say`${who} found gold, which is worth a point`,
  yourGold: "You found gold, which is worth a point",
  youEarned: (award: Part) => say`You earned ${award}`,
  youTook: (award: Part, from: Part) => say`You took ${award} from ${from}`,
  tookYours: (who: Part, award: Part) => say`${who} took your ${award}`,
  youLostAward: (award: Part) => say`You no longer hold ${award}`,
  youAreOut: "You are out of the game",
};
