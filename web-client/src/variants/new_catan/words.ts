import type { BenefitStatus } from "../../protocol/generated";

export const words = {
  status: {
    unclaimed: "unclaimed",
    ready: "ready",
    used: "used",
    waiting: "waiting",
    blocked: "blocked",
  } satisfies Record<BenefitStatus, string>,
  why: {
    unclaimed: "Build a settlement on its corner to gain it.",
    ready: "It works until the infiltrator lands on it.",
    used: "It has done all that it can for now.",
    waiting: "It starts to work once this turn is over.",
    blocked: "While the infiltrator is here it does nothing, and nobody can settle on its corner.",
  } satisfies Record<BenefitStatus, string>,
  pointsLeft: (count: number) => `Points left to buy: ${count}.`,
  benefits: "Benefits",
  freeSettlement: "A free settlement: it produces and blocks, but brings no point or benefit until it is converted.",
  specialPoints: "Special points",
  mine: "Your benefits",
  noneYet: "Settle beside an outpost to gain its benefit. Tap a token to see what it does.",
  passByItself: "Let the Relief Fund pass by itself",
  alwaysPass: "Always pass",
  pass: "Pass",
  nothingRolled: "That roll gave you nothing. You may swap one card with the bank.",
  swap: "Swap",
  whom: "Whom",
  nameOne: "Name a player and a swap. If they hold the card, they must agree.",
  lastTry: "They had none. You have one more try.",
  give: (good: string) => `Give ${good}`,
  held: (count: number) => `have ${count}`,
};
