import { expect, test } from "vitest";
import { cutToLength } from "./text";

test.each(["a", "e\u0301", "🎲", "🇩🇪", "👩\u200D🌾", "रा"])("%s counts as one character", (character) => {
  expect(cutToLength(character.repeat(3), 3)).toBe(character.repeat(3));
  expect(cutToLength(character.repeat(5), 3)).toBe(character.repeat(3));
});
