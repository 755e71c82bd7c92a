import { expect, test } from "vitest";
import { ranked } from "./shading";

const rankedBy = (...chances: number[]) =>
  ranked(chances.map((chance, index) => ({ corner: `${index},0,N`, chance }))).map(({ rank, share }) => [rank, share]);

test("corners of equal worth share a rank, also when all are equal", () => {
  expect(rankedBy(300, 250, 250, 100)).toEqual([
    [1, 1],
    [2, 0.75],
    [2, 0.75],
    [4, 0],
  ]);
  expect(rankedBy(0, 0)).toEqual([
    [1, 1],
    [1, 1],
  ]);
});
