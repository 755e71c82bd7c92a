import { expect, test } from "vitest";
import { numbered } from "./numbered";

test("only names that are shared get a number", () => {
  expect(numbered(["the sea", "6 ore", "the sea"])).toEqual(["the sea (1 of 2)", "6 ore", "the sea (2 of 2)"]);
});
