import { expect, test } from "vitest";
import { playGradeOf } from "./grades";

test("a long game is graded like an ordinary one of the same quality", () => {
  expect(playGradeOf({ cost: 350, decisions: 50 })).toBe("uneven");
  expect(playGradeOf({ cost: 1050, decisions: 150 })).toBe("uneven");
  expect(playGradeOf({ cost: 1050, decisions: 50 })).toBe("costly");
});

test("one slip does not make a short game costly", () => {
  expect(playGradeOf({ cost: 60, decisions: 4 })).toBe("sound");
});
