import { counted, say } from "../say";
import type { en } from "./en";

export const de: typeof en = {
  news: "Meldung",
  dismiss: "Meldung ausblenden",
  wholeStory: "Was geschehen ist",
  whileAway: "Während du weg warst:",
  andMore: "und mehr",
  youLost: (things) => say`Du verlierst ${things}`,
  pieces: {
    cities: (count) => counted(count, "Stadt", "Städte"),
    settlements: (count) => counted(count, "Siedlung", "Siedlungen"),
    roads: (count) => counted(count, "Straße", "Straßen"),
  },
  award: (award) => say`den Titel ${award}`,
  points: (before, after) => `${before} → ${counted(after, "Punkt", "Punkte")}`,
};
