import { counted, type Part, say } from "../say";

export const en = {
  news: "News",
  dismiss: "Dismiss the news",
  wholeStory: "What happened",
  whileAway: "While you were away:",
  andMore: "and more",
  youLost: (things: Part) => say`You lost ${things}`,
  pieces: {
    cities: (count: number) => counted(count, "city", "cities"),
    settlements: (count: number) => counted(count, "settlement"),
    roads: (count: number) => counted(count, "road"),
  },
  award: (award: Part) => award,
  points: (before: number, after: number) => `${before} → ${counted(after, "point")}`,
};
