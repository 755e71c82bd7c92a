import { counted } from "../say";
import type { en } from "./en";

const SIDES = { top: "oben", right: "rechts", bottom: "unten", left: "links" };

export const de: typeof en = {
  toSpots: "Zu den hellen Stellen",
  spotsBeyond: (count, side) => `${counted(count, "weitere helle Stelle", "weitere helle Stellen")} ${SIDES[side]}`,
  which: (moves) => `${moves.join(" oder ")}? Du hast die Wahl`,
  cards: (count) => counted(count, "Karte", "Karten"),
};
