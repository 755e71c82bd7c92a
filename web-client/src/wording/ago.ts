import { language } from "./language";

const UNITS = [
  ["day", 86_400],
  ["hour", 3_600],
  ["minute", 60],
] as const;

const format = new Intl.RelativeTimeFormat(language, { numeric: "auto", style: "short" });

/** "now", "5 min. ago", "yesterday". */
export function timeAgo(seconds: number): string {
  const [unit, length] = UNITS.find(([, length]) => seconds >= length) ?? [];
  return unit && length ? format.format(-Math.floor(seconds / length), unit) : format.format(0, "second");
}
