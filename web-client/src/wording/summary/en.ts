import { counted, type Part, say } from "../say";

const times = (count: number) => (count === 1 ? "once" : count === 2 ? "twice" : `${count} times`);

export const en = {
  title: "Talking points",
  lucky: (who: Part, cards: number) => say`The dice gave ${who} ${counted(cards, "card")} more than average.`,
  unlucky: (who: Part, cards: number) => say`The dice left ${who} ${counted(cards, "card")} short of average.`,
  luckyAndUnlucky: (lucky: Part, more: number, unlucky: Part, fewer: number) =>
    say`The dice gave ${lucky} ${counted(more, "card")} more than average, and ${unlucky} ${fewer} fewer.`,
  numbers: (rolls: number, hot: number, often: number, cold: number, seldom: number) =>
    `In ${rolls} rolls the ${hot} came ${times(often)}, and the ${cold} ${seldom === 0 ? "never" : `only ${times(seldom)}`}.`,
  thefts: (thief: Part, victim: Part, cards: number, all: number) =>
    say`${thief} robbed ${victim} of ${counted(cards, "card")}${all > cards ? `, out of ${all} stolen in all` : ""}.`,
  turningPoint: (move: number) => `The turning point, move ${move}`,
  chance: (who: Part, before: string, after: string) => say`${who}’s chance to win: ${before} → ${after}.`,
  teamsChance: (before: string, after: string) => `The chance to win: ${before} → ${after}.`,
  searching: "Looking for the turning point…",
  tooShort: "This game was too short for any.",
  share: "Share the result",
  copy: "Copy the result",
  summary: "Summary for a chat",
  copied: "Copied. Paste it into your chat.",
  copyByHand: "The text is selected: copy it from the field.",
};
