import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { CameraControl } from "./CameraControl";
import { hexWidthOf, isWhole, WHOLE_BOARD } from "./camera";
import { sideBeyond } from "./framing";
import { boxAround, cornersOf, type Point, pointOf } from "./geometry";

/** A phone's view of a map with this many rows of hexes, and as many in a row. */
function phoneView(rows: number, columns: number) {
  const hexes = Array.from({ length: rows * columns }, (_, index) => {
    const row = Math.floor(index / columns);
    return `${(index % columns) - Math.floor(row / 2)},${row}`;
  });
  const corners = [...new Set(hexes.flatMap(cornersOf))].map(pointOf);
  const control = new CameraControl(boxAround(corners.map((corner) => ({ ...corner, radius: 42 }))));
  control.update({ screen: { width: 360, height: 300 } });
  return {
    control,
    corners,
    hexWidth: () => hexWidthOf(control.state.camera, control.state),
    sideOf: (point: Point) => sideBeyond(point, control.state.camera, control.state),
  };
}

const round = (hex: string) => cornersOf(hex).map(pointOf);
const [NORTH_WEST, SOUTH_EAST] = [pointOf("0,0"), pointOf("10,9")];

function prefersReducedMotion(matches: boolean) {
  vi.stubGlobal("matchMedia", () => ({ matches }));
}

beforeEach(() => prefersReducedMotion(true));
afterEach(() => {
  vi.unstubAllGlobals();
  vi.useRealTimers();
});

test("on 150 hexes the view goes to spots that lie together, and back when there are none", () => {
  const { control, hexWidth, sideOf } = phoneView(10, 15);
  control.follow(round("10,9"), NORTH_WEST);
  expect(hexWidth()).toBeCloseTo(60);
  expect(round("10,9").filter(sideOf)).toEqual([]);
  control.follow([], NORTH_WEST);
  expect(control.state.camera).toBe(WHOLE_BOARD);
});

test("of spots that lie far apart it shows those near home, and knows where the others are", () => {
  const { control, hexWidth, sideOf } = phoneView(10, 15);
  control.follow([...round("0,0"), ...round("10,9")], SOUTH_EAST);
  expect(hexWidth()).toBeCloseTo(44);
  expect(round("10,9").filter(sideOf)).toEqual([]);
  expect(sideOf(NORTH_WEST)).toBe("left");
});

test("a map that can be played whole stays whole while spots are lit all over it", () => {
  const { control, corners } = phoneView(6, 6);
  control.follow(corners, NORTH_WEST);
  expect(control.state.camera).toBe(WHOLE_BOARD);
});

test("the view holds still while it shows all the new spots", () => {
  const { control } = phoneView(10, 15);
  control.follow(round("4,4"), NORTH_WEST);
  const { camera } = control.state;
  control.follow(round("5,4"), NORTH_WEST);
  expect(control.state.camera).toBe(camera);
});

test("the whole view stays once it is chosen, until the player asks for the spots", () => {
  const { control } = phoneView(10, 15);
  control.choose(WHOLE_BOARD);
  control.follow(round("4,4"), NORTH_WEST);
  expect(isWhole(control.state.camera)).toBe(true);
  control.goTo(round("4,4"), NORTH_WEST);
  expect(isWhole(control.state.camera)).toBe(false);
  control.follow([], NORTH_WEST);
  expect(isWhole(control.state.camera)).toBe(true);
});

test("a panned view stays unless it shows no spot, and never moves under a finger", () => {
  const { control, sideOf } = phoneView(10, 15);
  control.follow(round("0,0"), NORTH_WEST);
  control.drag({ x: 100, y: 100 }, { x: 80, y: 100 }, 1);
  const { camera } = control.state;
  control.follow([], SOUTH_EAST);
  control.follow([NORTH_WEST, SOUTH_EAST], SOUTH_EAST);
  control.touched = true;
  control.follow([SOUTH_EAST], SOUTH_EAST);
  expect(control.state.camera).toBe(camera);
  control.touched = false;
  control.follow([SOUTH_EAST], SOUTH_EAST);
  expect(sideOf(SOUTH_EAST)).toBeUndefined();
});

test("every corner can be brought into view, at the same zoom", () => {
  const { control, corners, hexWidth, sideOf } = phoneView(10, 15);
  control.follow(round("4,4"), NORTH_WEST);
  for (const corner of corners) {
    control.reveal(corner);
    expect(sideOf(corner)).toBeUndefined();
  }
  expect(hexWidth()).toBeCloseTo(60);
});

test("the board keeps its box when the island loses its harbours, and takes a larger one", () => {
  const withHarbors = { x: -50, y: -50, width: 1100, height: 1000 };
  const without = { x: 0, y: 0, width: 1000, height: 900 };
  const control = new CameraControl(without);
  control.include(withHarbors);
  control.include(without);
  expect(control.state.island).toBe(withHarbors);
});

test("the view glides where motion is welcome, and a drag stops it", () => {
  vi.useFakeTimers();
  prefersReducedMotion(false);
  vi.stubGlobal("requestAnimationFrame", (step: () => void) => setTimeout(step, 16));
  vi.stubGlobal("cancelAnimationFrame", clearTimeout);
  const { control, hexWidth } = phoneView(10, 15);
  const whole = hexWidth();
  control.follow(round("4,4"), NORTH_WEST);
  vi.advanceTimersByTime(200);
  expect(hexWidth()).toBeGreaterThan(whole + 5);
  expect(hexWidth()).toBeLessThan(55);
  vi.runAllTimers();
  expect(hexWidth()).toBeCloseTo(60);

  control.choose(WHOLE_BOARD);
  control.drag({ x: 100, y: 100 }, { x: 80, y: 100 }, 1);
  vi.runAllTimers();
  expect(hexWidth()).toBeCloseTo(60);
});
