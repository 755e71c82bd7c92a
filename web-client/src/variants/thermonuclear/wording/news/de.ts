import { say } from "../../../../wording/say";
import type { en } from "./en";

export const de: typeof en = {
  missiles: "Raketen",
  strikes: (hexes) => `Raketen treffen ${hexes} Felder`,
  hit: (strike, owners) => say`${strike} und Gebäude von ${owners}`,
  missed: (strike) => say`${strike}, aber kein Gebäude`,
  wrathStruck: (places) => say`Der Zorn der Natur trifft ${places}`,
  builtOver: (who) => say`${who} überbaut deine verwaiste Straße`,
  sabotagedYou: "Der Anschlag des Terroristen trifft dich",
  stoleYourMissile: (who) => say`Der Terrorist von ${who} stiehlt deine Rakete`,

  flood: {
    wouldLose: (pieces) => say`Du würdest ${pieces} verlieren.`,
    spared: "Keine deiner Figuren würde versinken.",
    due: "Die Raketen in der Luft lassen die Küste versinken, sobald sie einschlagen.",
    near: "Eine gestohlene Rakete schlägt sofort ein, und mit dem nächsten verstrahlten Feld versinkt die Küste.",
  },
};
