/** The arithmetic of panning and zooming. */
import { type Box, HEX_WIDTH, type Point, type Size } from "./geometry";

/** The board's magnification, and the offset of the view's centre from the island's centre. */
export interface Camera extends Point {
  zoom: number;
}

/** What a camera looks at, in the board's units, and the size of its picture, in pixels. */
export interface Frame {
  island: Box;
  screen: Size;
}

export const WHOLE_BOARD: Camera = { x: 0, y: 0, zoom: 1 };

/** Any map can be magnified until a hex is this many pixels wide, and to at least twice its size. */
const LARGEST_HEX = 220;
/** The share of the view by which it may pass the island's edge, so that a spot can be pulled from under a button. */
const OVERSHOOT = 0.15;

export const clamp = (value: number, low: number, high: number) => Math.min(high, Math.max(low, value));

export const isWhole = ({ x, y, zoom }: Camera) => zoom === 1 && x === 0 && y === 0;

/** Pixels per unit of the board. */
export function scaleOf({ zoom }: Camera, { island, screen }: Frame): number {
  return zoom * Math.min(screen.width / island.width, screen.height / island.height);
}

/** The width of a hex in pixels. */
export function hexWidthOf(camera: Camera, frame: Frame): number {
  return HEX_WIDTH * scaleOf(camera, frame);
}

export function viewBoxOf({ x, y, zoom }: Camera, island: Box): Box {
  const width = island.width / zoom;
  const height = island.height / zoom;
  return {
    x: island.x + (island.width - width) / 2 + x,
    y: island.y + (island.height - height) / 2 + y,
    width,
    height,
  };
}

/** The point of the board that is in the middle of the view. */
export function centreOf({ x, y }: Camera, { island }: Frame): Point {
  return { x: island.x + island.width / 2 + x, y: island.y + island.height / 2 + y };
}

/** Where a point of the board is drawn, in pixels from the picture's top left corner. */
export function toPixel(point: Point, camera: Camera, frame: Frame): Point {
  const [centre, scale] = [centreOf(camera, frame), scaleOf(camera, frame)];
  const { width, height } = frame.screen;
  return { x: width / 2 + (point.x - centre.x) * scale, y: height / 2 + (point.y - centre.y) * scale };
}

/** The point of the board that is drawn at a pixel. */
export function fromPixel(pixel: Point, camera: Camera, frame: Frame): Point {
  const [centre, scale] = [centreOf(camera, frame), scaleOf(camera, frame)];
  const { width, height } = frame.screen;
  return { x: centre.x + (pixel.x - width / 2) / scale, y: centre.y + (pixel.y - height / 2) / scale };
}

/** How to scale a picture about its middle and then shift it, in pixels, so that it shows another camera's view. */
export function shiftBetween(drawn: Camera, wanted: Camera, frame: Frame): Point & { scale: number } {
  const scale = scaleOf(wanted, frame);
  return { x: (drawn.x - wanted.x) * scale, y: (drawn.y - wanted.y) * scale, scale: wanted.zoom / drawn.zoom };
}

function allowedZoom(zoom: number, frame: Frame): number {
  return clamp(zoom, 1, Math.max(2, LARGEST_HEX / hexWidthOf(WHOLE_BOARD, frame)));
}

/** The camera that has `centre` in the middle, or as nearly as keeps the island in view. */
export function centredOn(centre: Point, wantedZoom: number, frame: Frame): Camera {
  const zoom = allowedZoom(wantedZoom, frame);
  const scale = scaleOf({ ...WHOLE_BOARD, zoom }, frame);
  const along = (axis: keyof Point, side: keyof Size) => {
    const size = frame.island[side];
    const shown = Math.min(size, frame.screen[side] / scale);
    const slack = (size - shown) / 2 + OVERSHOOT * shown;
    return clamp(centre[axis] - frame.island[axis] - size / 2, -slack, slack);
  };
  return { x: along("x", "width"), y: along("y", "height"), zoom };
}

/** Zooms by `factor`, and moves what was drawn at the pixel `from` to the pixel `to`. */
export function panAndZoom(camera: Camera, frame: Frame, from: Point, to: Point, factor: number): Camera {
  const zoom = allowedZoom(camera.zoom * factor, frame);
  const centre = centreOf(camera, frame);
  const [before, after] = [scaleOf(camera, frame), scaleOf({ ...camera, zoom }, frame)];
  const along = (axis: keyof Point, middle: number) =>
    centre[axis] + (from[axis] - middle) / before - (to[axis] - middle) / after;
  return centredOn({ x: along("x", frame.screen.width / 2), y: along("y", frame.screen.height / 2) }, zoom, frame);
}

/** The camera a share of the way from one to another. Each point of the board then moves steadily one way. */
export function cameraBetween(from: Camera, to: Camera, share: number): Camera {
  const mix = (start: number, end: number) => start + (end - start) * share;
  return { x: mix(from.x, to.x), y: mix(from.y, to.y), zoom: 1 / mix(1 / from.zoom, 1 / to.zoom) };
}
