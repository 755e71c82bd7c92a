/**
 * The first release stored views that do not state blasts or fallout, and a review shows a view as it was stored.
 * These are the rules that held in those games. They are history, so they must not follow a change of the rules.
 */
import { cornersOf, hexesAt } from "../../board/geometry";
import type { MissileTarget, View } from "../../protocol/generated";

export function olderTargets({ board }: View): MissileTarget[] {
  const land = board.hexes.filter(({ terrain }) => terrain !== "sea").map(({ at }) => at);
  return land.map((hex) => {
    const reached = cornersOf(hex).flatMap(hexesAt);
    return { hex, blast: [hex], wide_blast: land.filter((other) => reached.includes(other)) };
  });
}

export function olderIrradiable({ board }: View): string[] {
  return board.hexes.filter(({ number }) => number !== undefined).map(({ at }) => at);
}
