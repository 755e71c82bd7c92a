import { expect, test } from "vitest";
import { placeBeside } from "./beside";
import { contains, sharedArea } from "./geometry";

const box = (x: number, y: number, width: number, height: number) => ({ x, y, width, height });
const THREE_VICTIMS = { width: 345, height: 154 };

test.each([
  ["upright", box(0, 105, 360, 326), box(5, 5, 350, 590)],
  ["on its side", box(152, 5, 354, 330), box(5, 5, 834, 330)],
])("on a phone held %s the bubble covers no hex that it confirms", (_, board, screen) => {
  for (let x = board.x; x <= board.x + board.width - 100; x += 10) {
    for (let y = board.y; y <= board.y + board.height - 110; y += 10) {
      const hex = box(x, y, 100, 110);
      const bubble = { ...THREE_VICTIMS, ...placeBeside(hex, THREE_VICTIMS, board, screen) };
      expect([sharedArea(bubble, hex), contains(screen, bubble)]).toEqual([0, true]);
    }
  }
});

test("it lies above the spot where the board has room, and else below", () => {
  const [board, screen, size] = [box(0, 100, 400, 400), box(0, 0, 400, 700), { width: 200, height: 50 }];
  expect(placeBeside(box(180, 300, 40, 40), size, board, screen)).toEqual({ x: 100, y: 250 });
  expect(placeBeside(box(180, 120, 40, 40), size, board, screen)).toEqual({ x: 100, y: 160 });
});
