import { expect, test } from "vitest";
import { harborRate } from "./phrases";

test("a harbour's rate is what the view states", () => {
  const rates = { any: 5, lumber: 2, brick: 2, wool: 1, grain: 2, ore: 2 };
  expect([harborRate("any", rates), harborRate("wool", rates)]).toEqual(["5:1", "1:1"]);
});

test("a stored view that states no rates has those of the first release", () => {
  expect([harborRate("any", undefined), harborRate("wool", undefined)]).toEqual(["3:1", "2:1"]);
});
