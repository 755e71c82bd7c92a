import { type ComponentType, memo, type ReactNode } from "react";
import { Flat } from "./Flat";

/** SVG shapes that fill the square from -24 to 24. They inherit a dark, round outline. */
export type Art = ComponentType;

export const INK = "#33241c";

/** Shows art in a line of text or on a button. Without a label it is decoration. */
export const Icon = memo(function Icon(props: { art?: Art; label?: string; children?: ReactNode }) {
  const { art: Shapes, label, children } = props;
  return (
    <svg className="icon inked" viewBox="-24 -24 48 48" role="img" aria-label={label} aria-hidden={!label}>
      <Flat>
        {Shapes && <Shapes />}
        {children}
      </Flat>
    </svg>
  );
});

/** Places shapes inside a larger drawing, with the outline kept at the same weight. */
export function Transform(props: { x?: number; y?: number; scale?: number; turn?: number; children: ReactNode }) {
  const { x = 0, y = 0, scale = 1, turn = 0, children } = props;
  return (
    <g transform={`translate(${x} ${y}) rotate(${turn}) scale(${scale})`} strokeWidth={2.2 / Math.sqrt(scale)}>
      {children}
    </g>
  );
}
