import { type PointerEvent, useRef, useState, type WheelEvent } from "react";
import { panAndZoom, viewBoxOf, WHOLE_BOARD } from "./camera";
import { type Box, distance, middleOf, type Point } from "./geometry";

/** A finger that strays further than this, in pixels, is dragging and not tapping. */
const TAP_SLOP = 9;

const pixelOf = (event: { clientX: number; clientY: number }): Point => ({ x: event.clientX, y: event.clientY });

function onBoard(svg: SVGSVGElement, pixel: Point): Point {
  return new DOMPoint(pixel.x, pixel.y).matrixTransform(svg.getScreenCTM()?.inverse());
}

function spread([first, second]: Point[]): number {
  return first && second ? Math.max(1, distance(first, second)) : 1;
}

/**
 * Handles dragging, pinching and the wheel on an SVG. `onTap` gets the point on the board and the board units per
 * pixel.
 */
export function useGestures(board: Box, onTap: (point: Point, unitsPerPixel: number) => void) {
  const [camera, setCamera] = useState(WHOLE_BOARD);
  const fingers = useRef(new Map<number, Point>());
  const dragging = useRef(false);

  const move = (svg: SVGSVGElement, fromPixel: Point, toPixel: Point, factor: number) => {
    const from = onBoard(svg, fromPixel);
    const to = onBoard(svg, toPixel);
    setCamera((now) => panAndZoom(now, board, from, to, factor));
  };

  const handlers = {
    onPointerDown(event: PointerEvent<SVGSVGElement>) {
      event.currentTarget.setPointerCapture(event.pointerId);
      fingers.current.set(event.pointerId, pixelOf(event));
      dragging.current = fingers.current.size > 1;
    },
    onPointerMove(event: PointerEvent<SVGSVGElement>) {
      const last = fingers.current.get(event.pointerId);
      if (!last || (!dragging.current && distance(last, pixelOf(event)) < TAP_SLOP)) return;
      dragging.current = true;
      const before = [...fingers.current.values()];
      fingers.current.set(event.pointerId, pixelOf(event));
      const after = [...fingers.current.values()];
      move(event.currentTarget, middleOf(before), middleOf(after), spread(after) / spread(before));
    },
    onPointerUp(event: PointerEvent<SVGSVGElement>) {
      if (!fingers.current.delete(event.pointerId) || dragging.current) return;
      const svg = event.currentTarget;
      onTap(onBoard(svg, pixelOf(event)), 1 / (svg.getScreenCTM()?.a ?? 1));
    },
    onPointerCancel(event: PointerEvent<SVGSVGElement>) {
      fingers.current.delete(event.pointerId);
    },
    onWheel(event: WheelEvent<SVGSVGElement>) {
      move(event.currentTarget, pixelOf(event), pixelOf(event), Math.exp(-event.deltaY / 600));
    },
  };

  return {
    viewBox: viewBoxOf(camera, board),
    moved: camera.zoom !== 1 || camera.x !== 0 || camera.y !== 0,
    reset: () => setCamera(WHOLE_BOARD),
    handlers,
  };
}
