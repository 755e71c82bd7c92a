import { expect, test } from "vitest";
import { afterKey, inReadingOrder } from "./arrows";
import { cornersOf } from "./geometry";

const corners = inReadingOrder(cornersOf("0,0"));

test("left and right run through the places as one reads, and wrap", () => {
  expect(corners).toEqual(["0,0,N", "0,-1,S", "1,-1,S", "-1,1,N", "0,1,N", "0,0,S"]);
  expect(afterKey("ArrowRight", "1,-1,S", corners)).toBe("-1,1,N");
  expect(afterKey("ArrowRight", "0,0,S", corners)).toBe("0,0,N");
  expect(afterKey("ArrowLeft", "0,0,N", corners)).toBe("0,0,S");
});

test("up and down keep to a column, and stop at the shore", () => {
  expect(afterKey("ArrowDown", "1,-1,S", corners)).toBe("0,1,N");
  expect(afterKey("ArrowUp", "-1,1,N", corners)).toBe("0,-1,S");
  expect(afterKey("ArrowUp", "0,0,N", corners)).toBe("0,0,N");
});

test("other keys are left to the page", () => {
  expect(afterKey("Tab", "0,0,N", corners)).toBeUndefined();
});
