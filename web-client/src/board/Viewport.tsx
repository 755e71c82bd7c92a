import { type FocusEvent, type MouseEvent, type PointerEvent, type ReactNode, useLayoutEffect, useRef } from "react";
import type { CameraControl } from "./CameraControl";
import { fromPixel, scaleOf, shiftBetween, viewBoxOf } from "./camera";
import { distance, middleOf, type Point } from "./geometry";
import { useRestingView } from "./useRestingView";

/** A finger that strays further than this, in pixels, is dragging and not tapping. */
const TAP_SLOP = 9;
/** A tap this soon after a drag may be a finger that slipped. */
const SETTLE_MS = 500;

export interface Tap {
  /** In the board's coordinates. */
  point: Point;
  unitsPerPixel: number;
  /** The tap came while the board was moving or had only just stopped, so it may not have been meant. */
  unsteady: boolean;
}

/** Takes the drags of one finger or the mouse, which then paint and do not pan. Points are in the board's coordinates. */
export interface Painter {
  extend(from: Point, to: Point): void;
  /** A stroke is not kept if it turns out to be the start of a pinch. */
  end(kept: boolean): void;
}

function pixelIn(picture: Element, x: number, y: number): Point {
  const { left, top } = picture.getBoundingClientRect();
  return { x: x - left, y: y - top };
}

const pixelOf = ({ currentTarget, clientX, clientY }: MouseEvent) => pixelIn(currentTarget, clientX, clientY);

function spread([first, second]: Point[]): number {
  return first && second ? Math.max(1, distance(first, second)) : 1;
}

/** Handles dragging, pinching, painting and tapping. */
function useGestures(control: CameraControl, onTap: (tap: Tap) => void, painter?: Painter) {
  const fingers = useRef(new Map<number, Point>()).current;
  const gesture = useRef({ dragging: false, unsteady: false, draggedAt: Number.NEGATIVE_INFINITY }).current;
  const painting = useRef<Painter>(undefined);
  const onBoard = (pixel: Point) => fromPixel(pixel, control.state.camera, control.state);

  function endStroke(kept: boolean) {
    if (gesture.dragging) painting.current?.end(kept);
    painting.current = undefined;
  }

  function move(event: PointerEvent) {
    const last = fingers.get(event.pointerId);
    if (!last || (!gesture.dragging && distance(last, pixelOf(event)) < TAP_SLOP)) return;
    gesture.dragging = true;
    gesture.draggedAt = performance.now();
    const before = [...fingers.values()];
    fingers.set(event.pointerId, pixelOf(event));
    if (painting.current) return painting.current.extend(onBoard(last), onBoard(pixelOf(event)));
    const after = [...fingers.values()];
    control.drag(middleOf(before), middleOf(after), spread(after) / spread(before));
  }

  function lift({ pointerId, type }: PointerEvent): boolean {
    const wasDown = fingers.delete(pointerId);
    if (wasDown) endStroke(type === "pointerup");
    control.touched = fingers.size > 0;
    if (!control.touched) control.settle();
    return wasDown;
  }

  return {
    onPointerDown(event: PointerEvent) {
      if (event.button !== 0) return;
      event.currentTarget.setPointerCapture(event.pointerId);
      fingers.set(event.pointerId, pixelOf(event));
      control.touched = true;
      endStroke(false);
      if (fingers.size === 1) painting.current = painter;
      gesture.dragging = fingers.size > 1;
      gesture.unsteady = control.gliding || performance.now() - gesture.draggedAt < SETTLE_MS;
    },
    onPointerMove: move,
    onPointerUp(event: PointerEvent) {
      // A quick flick may end before any move is reported.
      move(event);
      if (!lift(event) || gesture.dragging) return;
      const point = onBoard(pixelOf(event));
      onTap({ point, unitsPerPixel: 1 / scaleOf(control.state.camera, control.state), unsteady: gesture.unsteady });
    },
    onPointerCancel: lift,
  };
}

interface ViewportProps {
  control: CameraControl;
  label: string;
  onTap(tap: Tap): void;
  painter?: Painter;
  /** The shapes. They are in the board's coordinates, and are not rendered again when the camera moves. */
  children: ReactNode;
}

/** The picture of the board, which pans and zooms. */
export function Viewport({ control, label, onTap, painter, children }: ViewportProps) {
  const picture = useRef<HTMLDivElement>(null);
  const layer = useRef<HTMLDivElement>(null);
  const { camera, frame, whole } = useRestingView(control);
  const { x, y, width, height } = viewBoxOf(camera, frame.island);
  const gestures = useGestures(control, onTap, painter);

  function revealFocus({ target, currentTarget }: FocusEvent) {
    // React also passes on the events of a dialog that something on the board has opened.
    if (!currentTarget.contains(target) || !target.matches(":focus-visible")) return;
    const focused = target.getBoundingClientRect();
    const pixel = pixelIn(currentTarget, focused.x + focused.width / 2, focused.y + focused.height / 2);
    control.reveal(fromPixel(pixel, control.state.camera, frame));
  }

  useLayoutEffect(() => {
    function shift() {
      const { x, y, scale } = shiftBetween(control.state.drawn, control.state.camera, control.state);
      layer.current?.style.setProperty("transform", `translate(${x}px, ${y}px) scale(${scale})`);
    }
    shift();
    return control.subscribe(shift);
  }, [control]);

  useLayoutEffect(() => {
    const measured = picture.current;
    if (!measured) return;
    const observer = new ResizeObserver(() => {
      const { width, height } = measured.getBoundingClientRect();
      if (width > 0 && height > 0) control.update({ screen: { width, height } });
    });
    observer.observe(measured);
    return () => {
      observer.disconnect();
      control.stop();
    };
  }, [control]);

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the spots in it serve the keyboard
    <div
      ref={picture}
      className="board-window"
      data-whole={whole}
      onWheel={(event) => control.drag(pixelOf(event), pixelOf(event), Math.exp(-event.deltaY / 600))}
      onFocus={revealFocus}
      {...gestures}
    >
      <div ref={layer} className="board-layer">
        {/* biome-ignore lint/a11y/useSemanticElements: a fieldset cannot be drawn in */}
        <svg className="board inked" viewBox={`${x} ${y} ${width} ${height}`} role="group" aria-label={label}>
          {children}
        </svg>
      </div>
    </div>
  );
}
