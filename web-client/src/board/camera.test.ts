import { expect, test } from "vitest";
import { panAndZoom, viewBoxOf, WHOLE_BOARD } from "./camera";

const board = { x: -400, y: -500, width: 1000, height: 1000 };

test("zooming keeps the point under the fingers still", () => {
  const point = { x: 350, y: -250 };
  const box = viewBoxOf(panAndZoom(WHOLE_BOARD, board, point, point, 2), board);
  expect(box.width).toBe(500);
  expect((point.x - box.x) / box.width).toBeCloseTo(0.75);
  expect((point.y - box.y) / box.height).toBeCloseTo(0.25);
});

test("the island cannot be shrunk or dragged out of sight", () => {
  const camera = panAndZoom(WHOLE_BOARD, board, { x: 0, y: 0 }, { x: 5000, y: 0 }, 0.1);
  expect(camera.zoom).toBe(1);
  expect(camera.x).toBeCloseTo(-150);
});
