import { counted, say } from "../say";
import type { en } from "./en";

const times = (count: number) => (count === 1 ? "einmal" : `${count}-mal`);
const cardsOf = (count: number) => counted(count, "Karte", "Karten");

export const de: typeof en = {
  title: "Gesprächsstoff",
  lucky: (who, cards) => say`Die Würfel brachten ${who} ${cardsOf(cards)} mehr als im Schnitt.`,
  unlucky: (who, cards) => say`Die Würfel brachten ${who} ${cardsOf(cards)} weniger als im Schnitt.`,
  luckyAndUnlucky: (lucky, more, unlucky, fewer) =>
    say`Die Würfel brachten ${lucky} ${cardsOf(more)} mehr als im Schnitt und ${unlucky} ${fewer} weniger.`,
  numbers: (rolls, hot, often, cold, seldom) =>
    `Die ${hot} fiel in ${rolls} Würfen ${times(often)}, die ${cold} ${seldom === 0 ? "nie" : `nur ${times(seldom)}`}.`,
  thefts: (thief, victim, cards, all) =>
    say`${thief} stahl ${victim} ${cardsOf(cards)}${all > cards ? `, von ${all} gestohlenen insgesamt` : ""}.`,
  turningPoint: (move) => `Der Wendepunkt, Zug ${move}`,
  chance: (who, before, after) => say`Siegchance von ${who}: ${before} → ${after}.`,
  teamsChance: (before, after) => `Siegchance: ${before} → ${after}.`,
  searching: "Der Wendepunkt wird gesucht …",
  tooShort: "Dafür war dieses Spiel zu kurz.",
  share: "Ergebnis teilen",
  copy: "Ergebnis kopieren",
  summary: "Zusammenfassung für einen Chat",
  copied: "Kopiert. Füge es in deinen Chat ein.",
  copyByHand: "Der Text ist markiert: Kopiere ihn aus dem Feld.",
};
