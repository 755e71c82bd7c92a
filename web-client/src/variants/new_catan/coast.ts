/** Where the six sides, their tokens and the gaps lie on the board. */
import { at, between, distance, endsOf, type Point, pointOf } from "../../board/geometry";

const GAPS = ["0,-2,NW", "2,-2,NE", "3,0,W", "0,3,NW", "-3,3,NE", "-2,0,W"];

export const HALF_EDGES = GAPS.flatMap((gap) => endsOf(gap).map((end) => `${gap}/${end}`));

/** A gap juts out to sea in a V, so that a building at its end does not hide the half beside it. */
export function halfEdgeLine(edge: string): { transform: string; length: number } {
  const [middle, end] = endsOf(edge).map(pointOf) as [Point, Point];
  const tip = between({ x: 0, y: 0 }, middle, 1.1);
  const angle = (Math.atan2(tip.y - end.y, tip.x - end.x) * 180) / Math.PI;
  return { transform: `${at(between(end, tip, 0.55))} rotate(${angle})`, length: distance(end, tip) };
}

/** The six sides, each given by its clockwise angle in degrees from the north side. */
export const SIDES = [0, 60, 120, 180, 240, 300];

/** The distance from the lake to the middle corner of a side. */
export const COAST = 400;

export function turned({ x, y }: Point, degrees: number): Point {
  const [sin, cos] = [Math.sin((degrees * Math.PI) / 180), Math.cos((degrees * Math.PI) / 180)];
  return { x: x * cos - y * sin, y: x * sin + y * cos };
}

export function sideOf(corner: string): number {
  const { x, y } = pointOf(corner);
  return (Math.round(Math.atan2(x, -y) / (Math.PI / 3)) * 60 + 360) % 360;
}

/** A token lies straight out to sea from its corner, clear of a city there. */
export function tokenPoint(corner: string): Point {
  const { x, y } = pointOf(corner);
  const out = turned({ x: 0, y: -70 }, sideOf(corner));
  return { x: x + out.x, y: y + out.y };
}
