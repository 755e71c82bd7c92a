import { expect, test } from "vitest";
import { isSameMove } from "./sameMove";

test("a bundle is the same in any order and with empty counts, but seat 0 is a victim", () => {
  const discard = { type: "discard", cards: { ore: 1, wool: 3 } } as const;
  expect(isSameMove(discard, { cards: { wool: 3, brick: 0, ore: 1 }, type: "discard" })).toBe(true);
  expect(isSameMove(discard, { type: "discard", cards: { ore: 3, wool: 1 } })).toBe(false);
  expect(isSameMove({ type: "move_robber", hex: "0,0", victim: 0 }, { type: "move_robber", hex: "0,0" })).toBe(false);
});
