import type { Analysis } from "../../protocol/generated";

/** The server counts chances in thousandths. */
export const CERTAIN = 1000;
/** Less than this could not be told from rounding in the legend's whole percentages. */
const WORTH_SHOWING = 0.025;

/** The chance that nobody wins, by position, if the seats' chances ever fall short of the whole. */
export function chancesOfNobody({ team, chances }: Pick<Analysis, "team" | "chances">): number[] | undefined {
  if (team) return undefined;
  const rests = chances.map((row) => Math.max(0, CERTAIN - row.reduce((sum, chance) => sum + chance, 0)) / CERTAIN);
  return rests.some((rest) => rest >= WORTH_SHOWING) ? rests : undefined;
}
