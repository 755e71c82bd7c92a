import { language } from "../wording/language";

const list = new Intl.ListFormat(language);

/**
 * Lists names, as in "Ann, Bob and Cleo". Each is isolated, so that a right-to-left name does not reorder the others.
 */
export function Names({ of }: { of: readonly ({ name: string } | undefined)[] }) {
  const parts = list.formatToParts(of.map((person) => person?.name ?? ""));
  return [...parts.entries()].map(([index, { type, value }]) =>
    type === "element" ? <bdi key={index}>{value}</bdi> : value,
  );
}
