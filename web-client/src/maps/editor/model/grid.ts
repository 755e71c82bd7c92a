/** The hexes that can be painted, whether or not the map has them. */
import { type Box, between, distance, edgesOf, HEX_WIDTH, hexesAt, type Point, pointOf } from "../../../board/geometry";

const ROW_HEIGHT = 150;
/** A file may hold hexes that lie miles apart. The grid between them is not drawn. */
const MOST_CELLS = 2500;

/** A file that has problems may name places that do not exist. */
export const isPlace = (name: string) => /^-?\d+,-?\d+(,(N|S|NE|NW|W))?$/.test(name);

export function neighboursOf(hex: string): string[] {
  return edgesOf(hex).flatMap((edge) => hexesAt(edge).filter((other) => other !== hex));
}

/** The hexes that touch these, and are not among them. */
export function ringAround(hexes: readonly string[]): string[] {
  const inside = new Set(hexes);
  return [...new Set(hexes.flatMap(neighboursOf))].filter((hex) => !inside.has(hex));
}

export function hexAt(point: Point): string {
  const r = Math.round(point.y / ROW_HEIGHT);
  const guess = `${Math.round(point.x / HEX_WIDTH - r / 2)},${r}`;
  const away = (hex: string) => distance(pointOf(hex), point);
  return neighboursOf(guess).reduce((best, hex) => (away(hex) < away(best) ? hex : best), guess);
}

/** Every hex that a straight line crosses, so that a quick stroke leaves no gaps. */
export function hexesAlong(from: Point, to: Point): string[] {
  const steps = Math.ceil(distance(from, to) / 40) || 1;
  return [...new Set(Array.from({ length: steps + 1 }, (_, step) => hexAt(between(from, to, step / steps))))];
}

/** The hexes whose middles lie in a box. */
export function hexesIn({ x, y, width, height }: Box): string[] {
  if ((width / HEX_WIDTH) * (height / ROW_HEIGHT) > MOST_CELLS) return [];
  const hexes: string[] = [];
  for (let r = Math.ceil(y / ROW_HEIGHT); r * ROW_HEIGHT <= y + height; r++) {
    for (let q = Math.ceil(x / HEX_WIDTH - r / 2); (q + r / 2) * HEX_WIDTH <= x + width; q++) hexes.push(`${q},${r}`);
  }
  return hexes;
}

/** The hex that an arrow key leads to. Up and down zigzag, and so keep to a column. */
export function hexAfterKey(key: string, hex: string): string | undefined {
  const [q = 0, r = 0] = hex.split(",").map(Number);
  const inRow = (row: number) => `${q + Math.floor(r / 2) - Math.floor(row / 2)},${row}`;
  return { ArrowLeft: `${q - 1},${r}`, ArrowRight: `${q + 1},${r}`, ArrowUp: inRow(r - 1), ArrowDown: inRow(r + 1) }[
    key
  ];
}
