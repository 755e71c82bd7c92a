import type { Box, Point } from "./geometry";

/** The board's magnification, and the offset of the view's centre from the island's centre. */
export interface Camera extends Point {
  zoom: number;
}

export const WHOLE_BOARD: Camera = { x: 0, y: 0, zoom: 1 };
const MAX_ZOOM = 3.5;

const clamp = (value: number, low: number, high: number) => Math.min(high, Math.max(low, value));

export function viewBoxOf({ x, y, zoom }: Camera, board: Box): Box {
  const width = board.width / zoom;
  const height = board.height / zoom;
  return { x: board.x + (board.width - width) / 2 + x, y: board.y + (board.height - height) / 2 + y, width, height };
}

/** Zooms by `factor` and moves the board's point `from` to where `to` was. Part of the island always stays in view. */
export function panAndZoom(camera: Camera, board: Box, from: Point, to: Point, factor: number): Camera {
  const zoom = clamp(camera.zoom * factor, 1, MAX_ZOOM);
  const along = (axis: keyof Point, size: number) => {
    const middle = board[axis] + size / 2;
    const offset = from[axis] - ((to[axis] - middle - camera[axis]) * camera.zoom) / zoom - middle;
    const slack = (size / 2) * (1.3 - 1 / zoom);
    return clamp(offset, -slack, slack);
  };
  return { x: along("x", board.width), y: along("y", board.height), zoom };
}
