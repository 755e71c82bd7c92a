import { memo } from "react";
import { Flat } from "../art/Flat";
import { type Art, Transform } from "../art/Icon";
import { City, type Paint, Road, Settlement } from "../art/pieces";
import { Rim } from "../art/Rim";
import { at, lineOf, pointOf } from "./geometry";
import { BESIDE_NUMBER } from "./Island";

export type PieceKind = "road" | "settlement" | "city";

export interface PlacedPieceProps {
  kind: PieceKind;
  place: string;
  paint: Paint;
}

const BOXES = {
  settlement: { x: -27, y: -30, width: 54, height: 60 },
  city: { x: -38, y: -42, width: 76, height: 72 },
};

export function PlacedPiece({ kind, place, paint }: PlacedPieceProps) {
  if (kind === "road") {
    const { length, angle } = lineOf(place);
    return (
      <g transform={`${at(place)} rotate(${angle})`}>
        <g className="piece">
          <Flat box={{ x: 7 - length / 2, y: -10, width: length - 14, height: 20 }}>
            <Road paint={paint} length={length} />
          </Flat>
        </g>
      </g>
    );
  }
  return (
    <g transform={at(place)}>
      <g className="piece">
        <Flat box={BOXES[kind]}>
          <ellipse cy="21" rx={kind === "city" ? 38 : 27} ry="9" className="piece-shadow" />
          <Transform y={kind === "city" ? -6 : -3} scale={kind === "city" ? 1.55 : 1.3}>
            {kind === "city" ? <City paint={paint} /> : <Settlement paint={paint} />}
          </Transform>
        </Flat>
      </g>
    </g>
  );
}

interface FigureProps {
  hex: string;
  art: Art;
  label: string;
  side?: keyof typeof BESIDE_NUMBER;
}

/** The robber, or another figure, standing beside a hex's number. It slides when the hex changes. */
export const Figure = memo(function Figure(props: FigureProps) {
  const { x, y } = pointOf(props.hex);
  const offset = BESIDE_NUMBER[props.side ?? "left"];
  return (
    <g className="figure" style={{ transform: `translate(${x + offset.x}px, ${y + offset.y}px)` }}>
      <title>{props.label}</title>
      <ellipse cy="27" rx="22" ry="7" className="piece-shadow" />
      <Rim>
        <Transform x={-3} y={-6} scale={1.45}>
          <props.art />
        </Transform>
      </Rim>
    </g>
  );
});
