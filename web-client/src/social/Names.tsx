import { language } from "../wording/language";

const list = new Intl.ListFormat(language);

/** "Ann, Bob and Cleo", with each name kept from reordering its neighbours. */
export function Names({ of }: { of: readonly ({ name: string } | undefined)[] }) {
  const parts = list.formatToParts(of.map((person) => person?.name ?? ""));
  return [...parts.entries()].map(([index, { type, value }]) =>
    type === "element" ? <bdi key={index}>{value}</bdi> : value,
  );
}
