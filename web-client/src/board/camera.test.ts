import { expect, test } from "vitest";
import {
  cameraBetween,
  fromPixel,
  hexWidthOf,
  panAndZoom,
  shiftBetween,
  toPixel,
  viewBoxOf,
  WHOLE_BOARD,
} from "./camera";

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

test("a picture that is only shifted shows each point where drawing it anew would", () => {
  const [drawn, wanted] = [
    { x: 40, y: -90, zoom: 2 },
    { x: -120, y: 30, zoom: 3 },
  ];
  const point = { x: 350, y: -250 };
  const [before, after] = [toPixel(point, drawn, frame), toPixel(point, wanted, frame)];
  const { x, y, scale } = shiftBetween(drawn, wanted, frame);
  expect(middle.x + (before.x - middle.x) * scale + x).toBeCloseTo(after.x);
  expect(middle.y + (before.y - middle.y) * scale + y).toBeCloseTo(after.y);
  expect(fromPixel(after, wanted, frame)).toEqual({ x: expect.closeTo(point.x), y: expect.closeTo(point.y) });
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
