import { type Art, Transform } from "../art/Icon";
import { at, between, cornersOf, endsOf, hexesAt, type Point, pointOf } from "./geometry";

interface HarborProps {
  edge: string;
  berth: Point;
  Good: Art;
  rate: string;
  label: string;
}

/** Returns the position of a harbour's boat, and the radius that it needs. */
export function berthOf(edge: string, land: readonly string[]): Point & { radius: number } {
  const sea = hexesAt(edge).find((hex) => !land.includes(hex)) ?? edge;
  // In a bay it lies further out, to clear the second shore.
  const shores = new Set(
    cornersOf(sea)
      .flatMap(hexesAt)
      .filter((hex) => land.includes(hex)),
  );
  return { ...between(pointOf(edge), pointOf(sea), shores.size > 1 ? 0.96 : 0.8), radius: 54 };
}

/** A boat with the good on its sail and the rate on its hull, and a pier to each of its two corners. */
export function Harbor({ edge, berth, Good, rate, label }: HarborProps) {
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
      <g transform={at(berth)} strokeWidth="2.6">
        <path d="M0 10V-50l15 4-15 5" fill="#dc3f30" />
        <path d="M-26-39H26Q33-16 27 8H-27Q-21-16-26-39Z" fill="#fffaf0" />
        <Transform x={2} y={-15.5} scale={0.88}>
          <Good />
        </Transform>
        <path d="M-39 9H39Q35 39 20 39H-20Q-35 39-39 9Z" fill="#7d4a26" />
        <text y="33">{rate}</text>
      </g>
    </g>
  );
}
