import type { GamePlan } from "../protocol/plans";

/** The head start lets a learner try everything in their first turn, whatever the dice do. They move first. */
export const GUIDED_GAME: GamePlan = {
  variant: "classic",
  seats: 3,
  level: "easy",
  options: { head_start: 5, layout: "beginner" },
  settings: { timer: "off" },
};
