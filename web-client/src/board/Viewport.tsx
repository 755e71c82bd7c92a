import { type FocusEvent, type MouseEvent, type PointerEvent, type ReactNode, useLayoutEffect, useRef } from "react";
import { useStore } from "../store";
import type { CameraControl } from "./CameraControl";
import { isWhole, scaleOf, viewBoxOf } from "./camera";
import { distance, middleOf, type Point } from "./geometry";

/** A finger that strays further than this, in pixels, is dragging and not tapping. */
const TAP_SLOP = 9;
/** A tap this soon after a drag may be a finger that slipped. */
const SETTLE_MS = 500;

export interface Tap {
  /** In the board's coordinates. */
  point: Point;
  unitsPerPixel: number;
  /** It came while the board was moving or had only just stopped, so it may not have been meant. */
  unsteady: boolean;
}

function pixelOf({ currentTarget, clientX, clientY }: MouseEvent<SVGSVGElement>): Point {
  const { left, top } = currentTarget.getBoundingClientRect();
  return { x: clientX - left, y: clientY - top };
}

function onBoard(svg: SVGSVGElement, x: number, y: number): Point {
  return new DOMPoint(x, y).matrixTransform(svg.getScreenCTM()?.inverse());
}

function spread([first, second]: Point[]): number {
  return first && second ? Math.max(1, distance(first, second)) : 1;
}

/** Handles dragging, pinching and tapping. */
function useGestures(control: CameraControl, onTap: (tap: Tap) => void) {
  const fingers = useRef(new Map<number, Point>()).current;
  const gesture = useRef({ dragging: false, unsteady: false, draggedAt: Number.NEGATIVE_INFINITY }).current;

  function move(event: PointerEvent<SVGSVGElement>) {
    const last = fingers.get(event.pointerId);
    if (!last || (!gesture.dragging && distance(last, pixelOf(event)) < TAP_SLOP)) return;
    gesture.dragging = true;
    gesture.draggedAt = performance.now();
    const before = [...fingers.values()];
    fingers.set(event.pointerId, pixelOf(event));
    const after = [...fingers.values()];
    control.drag(middleOf(before), middleOf(after), spread(after) / spread(before));
  }

  function lift({ pointerId }: PointerEvent): boolean {
    const wasDown = fingers.delete(pointerId);
    control.touched = fingers.size > 0;
    return wasDown;
  }

  return {
    onPointerDown(event: PointerEvent<SVGSVGElement>) {
      if (event.button !== 0) return;
      event.currentTarget.setPointerCapture(event.pointerId);
      fingers.set(event.pointerId, pixelOf(event));
      control.touched = true;
      gesture.dragging = fingers.size > 1;
      gesture.unsteady = control.gliding || performance.now() - gesture.draggedAt < SETTLE_MS;
    },
    onPointerMove: move,
    onPointerUp(event: PointerEvent<SVGSVGElement>) {
      // A quick flick may end before any move is reported.
      move(event);
      if (!lift(event) || gesture.dragging) return;
      const point = onBoard(event.currentTarget, event.clientX, event.clientY);
      onTap({ point, unitsPerPixel: 1 / scaleOf(control.state.camera, control.state), unsteady: gesture.unsteady });
    },
    onPointerCancel: lift,
  };
}

interface ViewportProps {
  control: CameraControl;
  label: string;
  onTap(tap: Tap): void;
  /** They are drawn in the board's coordinates, and are not rendered again when the camera moves. */
  children: ReactNode;
}

/** The picture of the board, which pans and zooms. */
export function Viewport({ control, label, onTap, children }: ViewportProps) {
  const svg = useRef<SVGSVGElement>(null);
  const { camera, island } = useStore(control);
  const { x, y, width, height } = viewBoxOf(camera, island);
  const gestures = useGestures(control, onTap);

  function revealFocus({ target, currentTarget }: FocusEvent<SVGSVGElement>) {
    // React also passes on the events of a dialog that something on the board has opened.
    if (!currentTarget.contains(target) || !target.matches(":focus-visible")) return;
    const focused = target.getBoundingClientRect();
    control.reveal(onBoard(currentTarget, focused.x + focused.width / 2, focused.y + focused.height / 2));
  }

  useLayoutEffect(() => {
    // The picture fills its parent. Safari does not report the size of an SVG itself.
    const parent = svg.current?.parentElement;
    if (!parent) return;
    const observer = new ResizeObserver(() => {
      const { width, height } = parent.getBoundingClientRect();
      if (width > 0 && height > 0) control.update({ screen: { width, height } });
    });
    observer.observe(parent);
    return () => {
      observer.disconnect();
      control.stop();
    };
  }, [control]);

  return (
    // biome-ignore lint/a11y/useSemanticElements: a fieldset cannot be drawn in
    <svg
      ref={svg}
      className="board inked"
      viewBox={`${x} ${y} ${width} ${height}`}
      role="group"
      aria-label={label}
      data-whole={isWhole(camera)}
      onWheel={(event) => control.drag(pixelOf(event), pixelOf(event), Math.exp(-event.deltaY / 600))}
      onFocus={revealFocus}
      {...gestures}
    >
      {children}
    </svg>
  );
}
