/** Chooses where the camera should look, given the points at which the player can act. */
import {
  type Camera,
  centredOn,
  centreOf,
  clamp,
  type Frame,
  hexWidthOf,
  isWhole,
  scaleOf,
  toPixel,
  WHOLE_BOARD,
} from "./camera";
import { boxAround, distance, type Point } from "./geometry";

/** Widths of a hex in pixels: what is pleasant, what can still be read at a glance, and what can just be played on. */
const HEX = { pleasant: 60, readable: 44, playable: 30 };
/** A smaller gain in size is not worth losing sight of the coast. */
const LEAST_ZOOM = 1.15;
/** The pixels kept free round the points. At the sides that clears the buttons in the corners. */
const PADDING = { x: 60, y: 36 };
/** A spot that is closer than this many pixels to the picture's edge is cut off. */
const EDGE = 8;

export const SIDES = ["top", "right", "bottom", "left"] as const;
export type Side = (typeof SIDES)[number];

export function isReadableWhole(frame: Frame): boolean {
  return hexWidthOf(WHOLE_BOARD, frame) >= HEX.readable;
}

/** The side of the picture beyond which a point lies, if it is out of sight. */
export function sideBeyond(point: Point, camera: Camera, frame: Frame): Side | undefined {
  if (isWhole(camera)) return undefined;
  const { x, y } = toPixel(point, camera, frame);
  const beyond = { top: -y, right: x - frame.screen.width, bottom: y - frame.screen.height, left: -x };
  const side = SIDES.reduce((furthest, other) => (beyond[other] > beyond[furthest] ? other : furthest));
  return beyond[side] > -EDGE ? side : undefined;
}

/** Pans just far enough to bring a point well into view. It returns the same camera if the point is there already. */
export function revealing(point: Point, camera: Camera, frame: Frame): Camera {
  if (isWhole(camera)) return camera;
  const pixel = toPixel(point, camera, frame);
  const dx = pixel.x - clamp(pixel.x, PADDING.x, frame.screen.width - PADDING.x);
  const dy = pixel.y - clamp(pixel.y, PADDING.y, frame.screen.height - PADDING.y);
  if (Math.hypot(dx, dy) < 1) return camera;
  const [centre, scale] = [centreOf(camera, frame), scaleOf(camera, frame)];
  return centredOn({ x: centre.x + dx / scale, y: centre.y + dy / scale }, camera.zoom, frame);
}

function middleOfBox(points: readonly Point[]): Point {
  const { x, y, width, height } = boxAround(points);
  return { x: x + width / 2, y: y + height / 2 };
}

/** The greatest zoom at which all the points are in view. */
function zoomToFit(points: readonly Point[], frame: Frame): number {
  const { width, height } = boxAround(points);
  const room = (side: number, padding: number) => Math.max(1, side - 2 * padding);
  const scale = Math.min(room(frame.screen.width, PADDING.x) / width, room(frame.screen.height, PADDING.y) / height);
  return scale / scaleOf(WHOLE_BOARD, frame);
}

/** Looks at the point nearest to `home`, and at as many more as fit beside it at this zoom. */
export function framingNearest(points: readonly Point[], home: Point, zoom: number, frame: Frame): Camera {
  const part: Point[] = [];
  for (const point of [...points].sort((a, b) => distance(a, home) - distance(b, home))) {
    if (zoomToFit([...part, point], frame) >= zoom) part.push(point);
  }
  return centredOn(middleOfBox(part), zoom, frame);
}

/**
 * Shows all the points, as large as is useful. If that would be too small to play on, it shows those nearest to `home`.
 */
export function framing(points: readonly Point[], home: Point, frame: Frame): Camera {
  if (points.length === 0) return WHOLE_BOARD;
  const whole = hexWidthOf(WHOLE_BOARD, frame);
  const zoom = Math.min(HEX.pleasant / whole, zoomToFit(points, frame));
  if (zoom >= LEAST_ZOOM && zoom * whole >= HEX.playable) return centredOn(middleOfBox(points), zoom, frame);
  return whole >= HEX.playable ? WHOLE_BOARD : framingNearest(points, home, HEX.readable / whole, frame);
}
