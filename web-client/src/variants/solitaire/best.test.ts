import { expect, test } from "vitest";
import { bestUnder, recordWin } from "./best";

test("only a quicker win replaces the best", () => {
  const options = { points_to_win: 10 };
  expect(bestUnder(options)).toBeUndefined();
  recordWin(options, { turns: 50, room: "A" });
  expect(recordWin(options, { turns: 60, room: "B" })).toEqual({ turns: 50, room: "A" });
  expect(recordWin(options, { turns: 50, room: "C" }).room).toBe("A");
  recordWin(options, { turns: 41, room: "D" });
  expect(bestUnder(options)).toEqual({ turns: 41, room: "D" });
});

test("each set of house rules has its own best, in whatever order they are listed", () => {
  recordWin({ gold: true, points_to_win: 3 }, { turns: 4, room: "A" });
  expect(bestUnder({ points_to_win: 3, gold: true })?.turns).toBe(4);
  expect(bestUnder({ points_to_win: 3, gold: false })).toBeUndefined();
});

test("each map has its own best, and the standard one need not be named", () => {
  recordWin({ points_to_win: 5 }, { turns: 9, room: "A" });
  expect(bestUnder({ points_to_win: 5, map: "standard" })?.turns).toBe(9);
  expect(bestUnder({ points_to_win: 5, map: "lagoon" })).toBeUndefined();
});
