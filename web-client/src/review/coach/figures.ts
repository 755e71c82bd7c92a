/** Writes the coach's thousandths as percentages. */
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
