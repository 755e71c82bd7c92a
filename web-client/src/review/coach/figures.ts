/** Turns the coach's thousandths into what a player reads. */
import type { Mistake, SeatReport } from "../../protocol/generated";
import { CERTAIN } from "../analysis/chances";
import { words } from "./wording";

/** From ten points on, a decimal would only feign precision. */
const decimalsOf = (thousandths: number) => (Math.abs(thousandths) < 100 ? 1 : 0);

/** As in "4.5 percentage points", without a sign. */
export function inPoints(thousandths: number): string {
  const points = Math.abs(thousandths) / 10;
  return words.points(points.toLocaleString(words.locale, { maximumFractionDigits: decimalsOf(thousandths) }));
}

/** As in "+4.5%". */
export function asChange(thousandths: number): string {
  const format = { style: "percent", signDisplay: "exceptZero" } as const;
  return (thousandths / CERTAIN)
    .toLocaleString(words.locale, { ...format, maximumFractionDigits: decimalsOf(thousandths) })
    .replace("-", "−");
}

/** Neighbouring corners differ by less than a point, so this keeps a decimal. */
export function asChance(thousandths: number): string {
  return (thousandths / CERTAIN).toLocaleString(words.locale, { style: "percent", maximumFractionDigits: 1 });
}

export function luckGradeOf({ luck }: Pick<SeatReport, "luck">): keyof typeof words.lucks {
  if (Math.abs(luck) < 100) return "even";
  if (luck > 0) return luck < 400 ? "good" : "great";
  return luck > -400 ? "bad" : "cruel";
}

export function playGradeOf({ cost, decisions }: Pick<SeatReport, "cost" | "decisions">): keyof typeof words.plays {
  if (decisions === 0) return "unjudged";
  if (cost === 0) return "flawless";
  return cost < 120 ? "sound" : cost < 400 ? "uneven" : "costly";
}

/** All that can be tried again, in the order in which the report lists it. */
export function mistakesOf({ mistakes, opening }: SeatReport): Mistake[] {
  return opening.mistake ? [...mistakes, opening.mistake] : mistakes;
}
