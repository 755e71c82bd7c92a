const UNITS = ["kilobyte", "megabyte", "gigabyte", "terabyte"];

/** Formats a number of bytes with three digits, as in "1.25 MB". */
export function sizeOf(bytes: number, locale: string): string {
  const rounded = Number(bytes.toPrecision(3));
  const index = Math.max(
    0,
    UNITS.findLastIndex((_, index) => rounded >= 1000 ** (index + 1)),
  );
  return (rounded / 1000 ** (index + 1)).toLocaleString(locale, { style: "unit", unit: UNITS[index] });
}
