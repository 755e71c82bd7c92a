import { expect, test } from "vitest";
import { addressInHash, gameHash, HISTORY_HASH, isReviewHash, togetherHash } from "./review";

test("a move's link names the game, the move and the seat", () => {
  expect(addressInHash(gameHash("AB12", 0, 0))).toEqual({ code: "AB12", move: 0, seat: 0 });
  expect(addressInHash(gameHash("AB12", undefined, 3))).toEqual({ code: "AB12", seat: 3 });
  expect(addressInHash(gameHash("AB12"))).toEqual({ code: "AB12" });
});

test("a link can lead into the table's review", () => {
  expect(addressInHash(togetherHash("AB12"))).toEqual({ code: "AB12", together: true });
  expect(addressInHash(togetherHash("AB12", 5, 1))).toEqual({ code: "AB12", move: 5, seat: 1, together: true });
});

test("a link survives another letter case, and a full stop that a chat added", () => {
  expect(addressInHash("#/game/ab12/57.")).toEqual({ code: "AB12", move: 57 });
  expect(addressInHash("#/game/ab12/latest")).toEqual({ code: "AB12" });
});

test("only the history and a game belong to the review", () => {
  expect([HISTORY_HASH, "#/game/AB12/3"].map(isReviewHash)).toEqual([true, true]);
  expect(["", "#/", "#/room/AB12", "#/game/"].some(isReviewHash)).toBe(false);
});
