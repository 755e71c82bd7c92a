import { expect, test } from "vitest";
import { runningTotals, spreadApart, stepPath, ticksAround } from "./paths";

test("a line holds its value until the move that changes it", () => {
  const scale = { x: (position: number) => position * 10, y: (value: number) => 100 - value };
  expect(stepPath([0, 0, 2, 2, 1, 1], scale)).toBe("M0 100.0H20V98.0H40V99.0H50");
  expect(stepPath([], scale)).toBe("");
});

test("a long game's line has no more corners than the chart has pixels, and ends at its last value", () => {
  const values = Array.from({ length: 50_000 }, (_, position) => position % 7);
  const path = stepPath(values, { x: (position) => position / 500, y: (value) => value });
  expect(path.split("V").length).toBeLessThanOrEqual(101);
  expect(path).toMatch(/5\.0H100$/);
});

test("marks that would overlap move towards the middle, and others stay", () => {
  const marks = [0, 5, 50, 55].map((x) => ({ x, y: x < 50 ? 10 : 90 }));
  expect(spreadApart(marks, 20, 50)).toEqual([10, 30, 90, 70]);
});

test("ticks are round, and hold zero and every value", () => {
  expect(ticksAround([2, 10])).toEqual([0, 2, 4, 6, 8, 10]);
  expect(ticksAround([-7.5, 12])).toEqual([-10, -5, 0, 5, 10, 15]);
  expect(ticksAround([])).toEqual([0, 1]);
});

test("a running total counts an item from its own move on", () => {
  const items = [0, 2, 2, 4].map((move) => ({ move }));
  expect(runningTotals(items, 5, 0, (count) => count + 1)).toEqual([1, 1, 3, 3, 4, 4]);
  expect(runningTotals(items, 2, 0, (count) => count + 1)).toEqual([1, 1, 3]);
});
