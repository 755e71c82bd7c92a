/** Picks the words for a seat's luck and for its play. The limits are in thousandths of the chance to win. */
import type { SeatReport } from "../../../protocol/generated";
import type { words } from "../wording";

/** In classic between bots, a third of the seats have `even` luck, and one in seven has `great` or `cruel`. */
const LUCK = { noticeable: 100, extreme: 400 };

/** What a decision costs on average. The `normal` bot's seven thousandths are `uneven`. */
const COST_PER_DECISION = { uneven: 4, costly: 12 };

/** A seat with fewer decisions is graded as if it had these, or one slip would make a short game `costly`. */
const FEWEST_DECISIONS = 40;

export function luckGradeOf({ luck }: Pick<SeatReport, "luck">): keyof typeof words.lucks {
  if (Math.abs(luck) < LUCK.noticeable) return "even";
  if (Math.abs(luck) < LUCK.extreme) return luck > 0 ? "good" : "bad";
  return luck > 0 ? "great" : "cruel";
}

/** It grades the average, because the sum grows with the length of the game. */
export function playGradeOf({ cost, decisions }: Pick<SeatReport, "cost" | "decisions">): keyof typeof words.plays {
  if (decisions === 0) return "unjudged";
  if (cost === 0) return "flawless";
  const average = cost / Math.max(decisions, FEWEST_DECISIONS);
  if (average < COST_PER_DECISION.uneven) return "sound";
  return average < COST_PER_DECISION.costly ? "uneven" : "costly";
}
