import { expect, test } from "vitest";
import { chancesOfNobody } from "./chances";

test("nobody wins what the seats leave over, unless that is only rounding or they are a team", () => {
  const rounded = [333, 333, 333];
  const chances = [rounded, [250, 150, 100], [334, 334, 333], [0, 0, 0]];
  expect(chancesOfNobody({ team: false, chances })).toEqual([0.001, 0.5, 0, 1]);
  expect(chancesOfNobody({ team: false, chances: [rounded] })).toBeUndefined();
  expect(chancesOfNobody({ team: true, chances })).toBeUndefined();
});
