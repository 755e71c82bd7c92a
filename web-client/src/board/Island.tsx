import "./board.css";
import { useId } from "react";
import type { Art } from "../art/Icon";
import { coastPath } from "./coast";
import { at, hexPath, pointOf } from "./geometry";

export interface TerrainLook {
  name: string;
  /** The good that this terrain yields. The log names a hex by it. */
  good?: string;
  /** Stands in for the good, where the terrain yields but has none of its own. */
  sign?: { name: string; art: Art };
  color: string;
  /** The foreground, a shade darker. */
  ground: string;
  /** Drawn round the middle of a hex of radius 100. */
  Picture: Art;
}

/** Where a figure or a mark can stand on a hex without covering its number. */
export const BESIDE_NUMBER = { left: { x: -56, y: 14 }, right: { x: 56, y: 14 } };

/** Where a number's token lies on its hex. */
export const NUMBER = { y: 29, radius: 35 };

const TILE = hexPath(89);
const GROUND = "M-77-6Q-40-20 0-10T77-12V44.5L0 89-77 44.5Z";

/** The beach and shallows round a set of hexes. */
export function Shore({ hexes }: { hexes: readonly string[] }) {
  const land = coastPath(hexes);
  return (
    <g className="shore">
      <path d={land} className="shore-shelf" />
      <path d={land} className="shore-shallows" />
      <path d={land} className="shore-foam" />
      <path d={land} className="shore-cliff" transform="translate(0 6)" />
      <path d={land} className="shore-sand" />
    </g>
  );
}

type TileLook = Omit<TerrainLook, "name">;

function Face({ look }: { look: TileLook }) {
  return (
    <>
      <path d={TILE} fill={look.ground} stroke={look.ground} strokeWidth="11" />
      <path d={TILE} fill={look.color} stroke="none" />
      <path d={GROUND} fill={look.ground} stroke="none" />
      <look.Picture />
    </>
  );
}

export function Tile({ hex, look }: { hex: string; look: TileLook }) {
  return (
    <g transform={at(hex)}>
      <Face look={look} />
    </g>
  );
}

/** Stamps one tile on many hexes. A marker is one shape to the browser, where a `<use>` would be a copy of them all. */
export function Tiles({ hexes, look }: { hexes: readonly string[]; look: TileLook }) {
  const id = useId();
  return (
    <>
      <marker id={id} markerUnits="userSpaceOnUse" markerWidth="200" markerHeight="200" refX="100" refY="100">
        <g transform="translate(100 100)">
          <Face look={look} />
        </g>
      </marker>
      {hexes.map(pointOf).map(({ x, y }) => (
        <path key={`${x} ${y}`} d={`M${x} ${y}h1`} stroke="none" markerStart={`url(#${id})`} />
      ))}
    </>
  );
}

export function NumberToken({ hex, number, idle }: { hex: string; number: number; idle?: boolean }) {
  const { x, y } = pointOf(hex);
  const ways = 6 - Math.abs(7 - number);
  const dots = Array.from({ length: ways }, (_, index) => `M${x + (index - (ways - 1) / 2) * 8.5} ${y + 50}h.1`);
  return (
    <g className="token" data-hot={ways === 5} data-idle={idle}>
      <circle cx={x} cy={y + NUMBER.y + 4} r={NUMBER.radius} className="token-shadow" />
      <circle cx={x} cy={y + NUMBER.y} r={NUMBER.radius} className="token-face" />
      <text x={x} y={y + 40}>
        {number}
      </text>
      <path d={dots.join("")} className="token-dots" />
    </g>
  );
}
