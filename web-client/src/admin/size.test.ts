import { expect, test } from "vitest";
import { sizeOf } from "./size";

test("a size gets the unit that leaves it three digits", () => {
  expect([0, 4096, 999_999, 1_254_000, 52_700_000_000].map((bytes) => sizeOf(bytes, "en"))).toEqual([
    "0 kB",
    "4.1 kB",
    "1 MB",
    "1.25 MB",
    "52.7 GB",
  ]);
});
