import { expect, test } from "vitest";
import { cameraBetween, hexWidthOf, panAndZoom, toPixel, viewBoxOf, WHOLE_BOARD } from "./camera";

const frame = { island: { x: -400, y: -500, width: 1000, height: 1000 }, screen: { width: 600, height: 400 } };
const middle = { x: 300, y: 200 };

test("zooming keeps the point under the fingers still", () => {
  const point = { x: 350, y: -250 };
  const pixel = toPixel(point, WHOLE_BOARD, frame);
  expect(pixel).toEqual({ x: 400, y: 100 });
  const camera = panAndZoom(WHOLE_BOARD, frame, pixel, pixel, 2);
  expect(viewBoxOf(camera, frame.island).width).toBe(500);
  expect(toPixel(point, camera, frame)).toEqual(pixel);
});

test("the island cannot be shrunk or dragged out of sight", () => {
  const camera = panAndZoom(WHOLE_BOARD, frame, middle, { x: 5000, y: 200 }, 0.1);
  expect(camera.zoom).toBe(1);
  expect(camera.x).toBeCloseTo(-150);
});

test.each([1000, 2500, 6000])("a map %i wide can be magnified to the same size of hex", (size) => {
  const map = { ...frame, island: { x: 0, y: 0, width: size, height: size } };
  expect(hexWidthOf(panAndZoom(WHOLE_BOARD, map, middle, middle, 1000), map)).toBeCloseTo(220);
});

test("a glide changes the view's width evenly", () => {
  const halfway = cameraBetween(WHOLE_BOARD, { x: 100, y: 0, zoom: 4 }, 0.5);
  expect(halfway.x).toBe(50);
  expect(viewBoxOf(halfway, frame.island).width).toBeCloseTo(625);
});
