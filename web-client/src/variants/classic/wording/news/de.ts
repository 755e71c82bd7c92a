import { say } from "../../../../wording/say";
import type { en } from "./en";

export const de: typeof en = {
  robbedYou: (who) => say`${who} bestiehlt dich`,
  youStole: (good, victim) => say`Du stiehlst ${good} von ${victim}`,
  monopoly: (who, count, good) => say`Monopol! ${who} nimmt ${count} ${good}`,
  yourMonopoly: (count, good) => say`Dein Monopol bringt ${count} ${good}`,
  discarded: "Die 7 kostet dich die Hälfte deiner Karten",
  erupted: (place) => say`Der Vulkan auf ${place} bricht aus!`,
  gold: (who) => say`${who} findet Gold, das einen Punkt wert ist`,
  yourGold: "Du findest Gold, das einen Punkt wert ist",
  youEarned: (award) => say`Du holst den Titel ${award}`,
  youTook: (award, from) => say`Du nimmst ${from} den Titel ${award} ab`,
  tookYours: (who, award) => say`${who} nimmt dir den Titel ${award} ab`,
  youLostAward: (award) => say`Du hast den Titel ${award} nicht mehr`,
  youAreOut: "Du scheidest aus",
};
