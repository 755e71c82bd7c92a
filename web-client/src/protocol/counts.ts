import type { Counts } from "./types";

/** The names and counts that are not zero. */
export function entriesOf(counts: Counts | undefined): [string, number][] {
  return Object.entries(counts ?? {}).flatMap(([name, count]) => (count ? [[name, count] as [string, number]] : []));
}

export function total(counts: Counts | undefined): number {
  return entriesOf(counts).reduce((sum, [, count]) => sum + count, 0);
}

export function plus(counts: Counts, name: string, change: number): Counts {
  return Object.fromEntries(entriesOf({ ...counts, [name]: (counts[name] ?? 0) + change }));
}

export function sumOf(bundles: readonly Counts[]): Counts {
  return bundles.flatMap(entriesOf).reduce<Counts>((sum, [name, count]) => plus(sum, name, count), {});
}

/** As much of `counts` as `limits` allow. */
export function atMost(counts: Counts, limits: Counts): Counts {
  return sumOf(entriesOf(counts).map(([name, count]) => ({ [name]: Math.min(count, limits[name] ?? 0) })));
}

export function covers(counts: Counts, part: Counts): boolean {
  return entriesOf(part).every(([name, count]) => count <= (counts[name] ?? 0));
}

export function same(a: Counts, b: Counts): boolean {
  return covers(a, b) && covers(b, a);
}

/** One entry for each card, with a key that is stable as the counts change. */
export function oneByOne(counts: Counts): { name: string; key: string }[] {
  return entriesOf(counts).flatMap(([name, count]) =>
    Array.from({ length: count }, (_, index) => ({ name, key: `${name}${index}` })),
  );
}
