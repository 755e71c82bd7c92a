import type { CornerWorth } from "../../../protocol/generated";

export interface RankedCorner extends CornerWorth {
  /** From 1. Corners of equal worth share one. */
  rank: number;
  /** 0 for the worst corner and 1 for the best. */
  share: number;
}

/** Ranks corners that come best first. */
export function ranked(corners: readonly CornerWorth[]): RankedCorner[] {
  const [best, worst] = [corners[0]?.chance ?? 0, corners.at(-1)?.chance ?? 0];
  return corners.map(({ corner, chance }) => ({
    corner,
    chance,
    rank: corners.findIndex((other) => other.chance === chance) + 1,
    share: best === worst ? 1 : (chance - worst) / (best - worst),
  }));
}

/** A disc's area and its darkness both grow with its worth. The largest stays clear of the hexes' numbers. */
export function discOf(share: number) {
  return { r: 8 + 23 * share, fill: `hsl(${320 - 45 * share} 70% ${94 - 62 * share}%)` };
}
