import type { en } from "./en";

export const de: typeof en = {
  youKeep: "Du behältst",
  toTake: "Zur Wahl",
  youLose: "Du gibst ab",
  nonePicked: (good) => `${good} hast du nicht gewählt.`,
  tradeHint: "Beginnt einen Handel",
};
