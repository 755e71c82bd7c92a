/** Looks hexes up by their place. */
import { hexesAt } from "../../board/geometry";
import type { Hex } from "../../protocol/types";

const indexes = new WeakMap<readonly Hex[], Map<string, number>>();

export const isLand = ({ terrain }: Pick<Hex, "terrain">) => terrain !== "sea" && terrain !== "fog";

/** The listed hexes that a place touches, in the board's order. */
export function hexesBeside(place: string, hexes: readonly Hex[]): Hex[] {
  const index = indexes.get(hexes) ?? new Map(hexes.map(({ at }, position) => [at, position]));
  indexes.set(hexes, index);
  return hexesAt(place)
    .flatMap((hex) => index.get(hex) ?? [])
    .sort((a, b) => a - b)
    .flatMap((position) => hexes[position] ?? []);
}
