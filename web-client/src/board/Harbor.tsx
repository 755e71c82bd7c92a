import { type Art, Transform } from "../art/Icon";
import { at, between, cornersOf, endsOf, hexesAt, type Point, pointOf } from "./geometry";

export interface HarborProps {
  edge: string;
  berth: Point;
  /** Another harbour lies on the same hex of water, as in a lagoon. */
  crowded: boolean;
  Good: Art;
  rate: string;
  label: string;
}

/** How far a boat reaches from its berth. */
const BOAT = { side: 41, up: 47, down: 41 };
/** Boats that share a hex are smaller, and lie nearer to their own shores. */
const CROWDED = { scale: 0.76, share: 0.56 };

/** The hex of water that a harbour's edge faces. */
export function waterAt(edge: string, land: readonly string[]): string {
  return hexesAt(edge).find((hex) => !land.includes(hex)) ?? edge;
}

/** Returns the position of a harbour's boat. */
export function berthOf(edge: string, land: readonly string[]): Point {
  const sea = waterAt(edge, land);
  // In a bay it lies further out, to clear the second shore.
  const shores = new Set(
    cornersOf(sea)
      .flatMap(hexesAt)
      .filter((hex) => land.includes(hex)),
  );
  return between(pointOf(edge), pointOf(sea), shores.size > 1 ? 0.96 : 0.76);
}

/** Two opposite corners of the rectangle that a boat takes up. */
export function boatAt({ x, y }: Point): Point[] {
  return [
    { x: x - BOAT.side, y: y - BOAT.up },
    { x: x + BOAT.side, y: y + BOAT.down },
  ];
}

/** A boat with the good on its sail and the rate on its hull, and a pier to each of its two corners. */
export function Harbor({ edge, berth: far, crowded, Good, rate, label }: HarborProps) {
  const berth = crowded ? between(pointOf(edge), far, CROWDED.share) : far;
  const piers = endsOf(edge)
    .map(pointOf)
    .map((corner) => [between(corner, berth, 0.08), between(corner, berth, 0.72)] as const)
    .map(([from, to]) => `M${from.x} ${from.y}L${to.x} ${to.y}`)
    .join("");
  return (
    <g className="harbor">
      <title>{label}</title>
      <path d={piers} strokeWidth="17" strokeLinecap="butt" stroke="#5c3a1e" />
      <path d={piers} strokeWidth="12" strokeLinecap="butt" stroke="#d6a05e" strokeDasharray="7 2" />
      <g transform={`${at(berth)} scale(${crowded ? CROWDED.scale : 1})`} strokeWidth="2.6">
        <path d="M0 10V-45" strokeWidth="4" />
        <path d="M-28-41H28Q35-17 29 7H-29Q-23-17-28-41Z" fill="#fffaf0" />
        <Transform x={2} y={-17} scale={0.94}>
          <Good />
        </Transform>
        <path d="M-39 8H39Q37 39 23 39H-23Q-37 39-39 8Z" fill="#7d4a26" />
        <text y="34.5">{rate}</text>
      </g>
    </g>
  );
}
