import { expect, test } from "vitest";
import { countdown, minutesAndSeconds } from "./countdown";

const left = [
  { seat: 0, ms: 30_000 },
  { seat: 2, ms: 10_000 },
];
const clock = { type: "clock" as const, running: true, turn_ms: 60_000, left, at: 5_000 };

test("a player sees their own time, and the others the shortest", () => {
  expect(countdown(clock, 0, 20_000)).toEqual({ seconds: 15, share: 0.25, mine: true });
  expect(countdown(clock, null, 5_500)).toMatchObject({ seconds: 10, mine: false });
});

test("time stands still in a pause, and never runs below zero", () => {
  expect(countdown({ ...clock, running: false }, 0, 99_000)?.seconds).toBe(30);
  expect(countdown(clock, 0, 99_000)?.seconds).toBe(0);
});

test("there is no countdown while only bots are due", () => {
  expect(countdown({ ...clock, left: [] }, 0, 0)).toBeUndefined();
});

test("seconds are shown as on a clock", () => {
  expect([0, 9, 125].map(minutesAndSeconds)).toEqual(["0:00", "0:09", "2:05"]);
});
