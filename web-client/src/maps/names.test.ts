import { expect, test } from "vitest";
import { fileNameOfMap } from "../browser/fileNames";
import { nameFromFile, nameOfCopy } from "./names";

test("a copy takes the next free number, and still fits", () => {
  expect(nameOfCopy("Atoll", ["Atoll"], 32)).toBe("Atoll 2");
  expect(nameOfCopy("Atoll 2", ["Atoll", "Atoll 2", "Atoll 3"], 32)).toBe("Atoll 4");
  expect(nameOfCopy("島島島島島島", [], 6)).toBe("島島島島 2");
});

test("a map and its file are named after each other", () => {
  expect(nameFromFile("v1.2 isles.GAME.gz", 32)).toBe("v1.2 isles");
  expect(["../Große <Insel>", "🏝", ""].map(fileNameOfMap)).toEqual([
    "Große-Insel.json",
    "hexhold-map.json",
    "hexhold-map.json",
  ]);
});
