import { expect, test } from "vitest";
import { marginOf, NO_GAMES, sumOf } from "./trial";

test("batches add up, seat by seat", () => {
  const batch = { games: 20, finished: 19, turns: 900, wins: [12, 7] };
  expect([batch, batch].reduce(sumOf, NO_GAMES)).toEqual({ games: 40, finished: 38, turns: 1800, wins: [24, 14] });
});

test("a hundred games between four leave a margin of about eight and a half points", () => {
  expect(marginOf(100, 4)).toBeCloseTo(0.085, 3);
});
