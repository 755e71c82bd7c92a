/** Where the mark of a move goes on the board. */
import { between, endsOf, hexPath, kindOf, type Point, pointOf } from "../../board/geometry";

const circle = (radius: number) => `M${-radius} 0a1 1 0 1 0 ${2 * radius} 0a1 1 0 1 0 ${-2 * radius} 0`;
export const RINGS = { hex: hexPath(84), corner: circle(40), edge: circle(34) };

/** A point that covers no number: along an edge of the board, or on a hex over its picture. */
export function badgePointOf(place: string): Point {
  const { x, y } = pointOf(place);
  if (kindOf(place) === "edge") return between({ x, y }, pointOf(endsOf(place)[1]), 0.9);
  return { x, y: place.endsWith("S") ? y + 52 : y - 52 };
}
