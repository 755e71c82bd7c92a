import { language } from "./language";

const UNITS = [
  ["day", 86_400],
  ["hour", 3_600],
  ["minute", 60],
] as const;

const format = new Intl.RelativeTimeFormat(language, { numeric: "auto", style: "short" });

/** A Unix time as "now", "5 min. ago" or "yesterday". */
export function timeSince(then: number): string {
  const seconds = Date.now() / 1000 - then;
  const [unit, length] = UNITS.find(([, length]) => seconds >= length) ?? [];
  return unit && length ? format.format(-Math.floor(seconds / length), unit) : format.format(0, "second");
}
