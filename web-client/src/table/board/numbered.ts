import { words } from "../../wording/table";

/** Numbers the names that occur more than once, so that a screen reader can tell them apart. */
export function numbered(names: readonly string[]): string[] {
  const counts = new Map<string, number>();
  const positions = names.map((name) => {
    const position = (counts.get(name) ?? 0) + 1;
    counts.set(name, position);
    return { name, position };
  });
  return positions.map(({ name, position }) => {
    const count = counts.get(name) ?? 1;
    return count > 1 ? words.oneOfSeveral(name, position, count) : name;
  });
}
