/**
 * The marks of the lit spots. Each is a marker that the style sheet stamps on a spot by its `data-mark`, so that a spot
 * is one element. A large map lights a hundred at once.
 */
import { memo, type ReactNode } from "react";
import { hexPath, kindOf, type PlaceKind, pointOf } from "../../board/geometry";

export type Mark = "hex" | "corner" | "edge" | `${PlaceKind}-ring`;

const RING_RADIUS = { hex: 69, corner: 37, edge: 28 };
const REACH = { hex: 70, corner: 24, edge: 24 };

/** The circle that takes the pointer. It starts and ends in its middle, because that is where the markers go. */
export function reachOf(place: string): string {
  const { x, y } = pointOf(place);
  const radius = REACH[kindOf(place)];
  const half = (width: number) => `a${radius} ${radius} 0 0 0 ${width} 0`;
  return `M${x.toFixed(1)} ${y.toFixed(1)}h${radius}${half(-2 * radius)}${half(2 * radius)}Z`;
}

/** The shape is drawn twice, because the first copy is the ring's dark edge. */
function ring(shape: ReactNode) {
  return (
    <g className="spot-ring">
      {shape}
      {shape}
    </g>
  );
}

/** The mark is round on an edge too, because a long one would look like a road. */
function plus(radius: number) {
  return (
    <>
      <circle className="spot-halo" r={radius + 9} />
      <circle className="spot-mark" r={radius} />
      <path className="spot-plus" d="M-6 0H6M0-6V6" />
    </>
  );
}

const SHAPES: Record<Mark, ReactNode> = {
  hex: ring(<path className="spot-hex" d={hexPath(84)} />),
  corner: plus(16),
  edge: plus(13),
  "hex-ring": ring(<circle r={RING_RADIUS.hex} />),
  "corner-ring": ring(<circle r={RING_RADIUS.corner} />),
  "edge-ring": ring(<circle r={RING_RADIUS.edge} />),
};

const STAMP = { markerUnits: "userSpaceOnUse", overflow: "visible" };

/** A mark as it is at rest, and as it is under the pointer, in focus or selected. */
export const SpotMark = memo(function SpotMark({ mark }: { mark: Mark }) {
  return (
    <>
      <marker id={`spot-${mark}`} {...STAMP}>
        {SHAPES[mark]}
      </marker>
      <marker id={`spot-${mark}-bright`} className="spot-bright" {...STAMP}>
        {SHAPES[mark]}
      </marker>
    </>
  );
});

/** The ring round the spot that has the keyboard's focus. */
export function FocusMark({ kind }: { kind: PlaceKind }) {
  const radius = REACH[kind] * 1.35;
  return (
    <marker id="spot-focus" {...STAMP}>
      <circle className="spot-focus-rim" r={radius} />
      <circle className="spot-focus" r={radius} />
    </marker>
  );
}
