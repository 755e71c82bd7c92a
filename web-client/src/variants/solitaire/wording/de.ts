import { say } from "../../../wording/say";
import type { en } from "./en";

export const de: typeof en = {
  turn: (number) => (number === 0 ? "Aufbau" : `Zug ${number}`),
  count: (destroyed, limit) => `${destroyed} von ${limit} zerstört`,
  destroyedHex: "Ein zerstörtes Feld",
  destroyedHelp: "Der Räuber hat dieses Feld zerstört. Es bringt nie wieder Erträge.",
  stays: "Er bleibt",
  lands: "Er ist da",
  destroyed: "Zerstört!",
  spared: "Verschont",

  robber: "Der Räuber",
  lastRaid: "Der letzte Zug des Räubers",
  threat: (hex) => say`Verlässt er ${hex}, zerstört eine 1 bis 4 das Feld.`,
  noThreat: "Er steht in der Wüste, die er nicht zerstören kann.",

  rollAgain: "Würfeln",
  repel: "Mit einem Ritter abwehren",
  repelHelp: "Der Ritter wird abgelegt, und sonst passiert nichts.",
  face: "Kommen lassen",
  faceHelp: (resources, card) => {
    const lost = [resources && "die Hälfte deiner Rohstoffe", card && "eine Entwicklungskarte"]
      .filter(Boolean)
      .join(" und ");
    return lost ? `Du verlierst ${lost}, und er zieht weiter.` : "Er zieht weiter.";
  },
  resignWarning: "Das Spiel endet hier, und die Insel gehört dem Räuber.",
  forfeit: "Karte abgeben",
  forfeitHelp: "Der Räuber nimmt dir eine Entwicklungskarte. Welche kannst du entbehren?",
  giveUp: (card) => say`${card} abgeben`,
  rollFor: (good) => say`Um ${good} würfeln`,
  knightHelp:
    "Behalte ihn, um den Räuber bei einer 7 abzuwehren. Oder versetze den Räuber selbst, mit dem üblichen Risiko für das Feld, das er verlässt; drei gespielte Ritter bringen das Größte Heer.",
  monopolyHelp: "Nenne einen Rohstoff und wirf einen Würfel. Nimm halb so viele aus der Bank, abgerundet.",
  longestRoad: "für fünf Straßen am Stück",
  largestArmy: "für drei gespielte Ritter",

  prompts: {
    before_roll: ["Würfle, um zu beginnen", "würfelt gleich"],
    roll: ["Würfle", "würfelt gleich"],
    cardOrRoll: ["Spiele eine Karte, oder würfle", "würfelt gleich"],
    after_roll: (holdsCard) => [
      `Baue und handle, oder ${holdsCard ? "beende deinen Zug" : "würfle weiter"}`,
      "baut und handelt",
    ],
    doubles: (left) => [
      `Ein Pasch! Wähle ${left > 1 ? `${left} Rohstoffe` : "einen Rohstoff"}`,
      "wählt einen freien Rohstoff",
    ],
    alarm: ["Eine 7! Der Räuber kommt", "darf den Räuber abwehren"],
    forfeit: ["Gib eine Entwicklungskarte ab", "gibt eine Karte ab"],
    chase: ["Jage den Räuber auf ein helles Feld", "jagt den Räuber"],
  },

  log: {
    monopoly: (who, die, good) => say`${who} würfelt ${die} um ${good}`,
    repelled: (who, knight) => say`${who} opfert einen ${knight}, und der Räuber flieht`,
    forfeited: (who, card) => say`${who} verliert ${card ?? "eine Entwicklungskarte"} an den Räuber`,
    stayed: (sum, dice, place) => say`Der Räuber würfelt ${sum} ${dice} und bleibt auf ${place}`,
    went: (sum, dice, place) => say`Der Räuber würfelt ${sum} ${dice} und zieht auf ${place}`,
    destroyed: (hex, die, icon) => say`Er verlässt ${hex}, würfelt ${die} und ${icon} zerstört das Feld`,
    spared: (hex, die) => say`Er verlässt ${hex}, würfelt ${die} und verschont das Feld`,
  },

  endings: {
    saved: "Die Insel ist gerettet.",
    laidWaste: "Die Insel liegt in Trümmern",
    laidWasteText: (limit) => `Der Räuber hat ${limit} Felder zerstört.`,
    wipedOut: "Unter Asche begraben",
    wipedOutText: "Der Vulkan hat die letzte Straße und das letzte Gebäude geholt.",
    stalemate: "Keine Punkte mehr zu holen",
    stalemateText: "Das Ziel ist nicht mehr zu erreichen.",
    resigned: "Die Insel ist verlassen",
    resignedText: "Der Räuber hat sie nun für sich.",
  },
  turnsTaken: "Züge",
  best: "Dein Rekord",
  newBest: "Neuer Rekord!",
  hexesLost: "Zerstört",

  hints: {
    settle: "Beide Siedlungen ernten sofort. Zahlen mit vielen Tupfen fallen öfter.",
    roll: "Jeder Wurf ist ein Zug, jede 7 ruft den Räuber. Gewinne in wenigen Zügen.",
    trade: "Dir fehlt eine Karte? Tippe auf eine von vier gleichen, oder würfle weiter.",
    chase: "Schick ihn hin, wo er wenig schadet. Nur die Wüste zerstört er nie.",
    threat: "Geht er, kann er das rote Feld zerstören. Ein ungespielter Ritter hält ihn auf.",
  },
};
