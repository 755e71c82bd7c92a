/** Turns the names of places (`1,0`, `1,0,N`, `1,0,NE`, `1,0,NE/1,0,N`) into points on the board. */

export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

export interface Box extends Point, Size {}

export type PlaceKind = "hex" | "corner" | "edge";

/** From the middle of a hex to a corner, which is also the length of an edge. */
const HEX_RADIUS = 100;
/** From flat side to flat side. */
export const HEX_WIDTH = HEX_RADIUS * Math.sqrt(3);

type Offset = readonly [q: number, r: number];

// biome-ignore format: a table
const TOUCHES: Record<string, readonly Offset[]> = {
  N: [[0, 0], [0, -1], [1, -1]],
  S: [[0, 0], [0, 1], [-1, 1]],
  NE: [[0, 0], [1, -1]],
  NW: [[0, 0], [0, -1]],
  W: [[0, 0], [-1, 0]],
};

function parse(place: string): { q: number; r: number; side: string } {
  const [q, r, side = ""] = (place.split("/")[0] ?? "").split(",");
  return { q: Number(q), r: Number(r), side };
}

/** Remembers a function's answers. A large map asks about each of its places many times in one render. */
function cached<Answer>(compute: (place: string) => Answer): (place: string) => Answer {
  const answers = new Map<string, Answer>();
  return (place) => {
    const answer = answers.get(place) ?? compute(place);
    answers.set(place, answer);
    return answer;
  };
}

export const kindOf = cached((place): PlaceKind => {
  const { side } = parse(place);
  if (side === "") return "hex";
  return side === "N" || side === "S" ? "corner" : "edge";
});

/** The hexes that a place touches, sea included. */
export const hexesAt = cached((place): readonly string[] => {
  const { q, r, side } = parse(place);
  return (TOUCHES[side] ?? [[0, 0]]).map(([dq, dr]) => `${q + dq},${r + dr}`);
});

/** The six corners of a hex, clockwise from the top. */
export function cornersOf(hex: string): string[] {
  const { q, r } = parse(hex);
  return [
    `${q},${r},N`,
    `${q + 1},${r - 1},S`,
    `${q},${r + 1},N`,
    `${q},${r},S`,
    `${q - 1},${r + 1},N`,
    `${q},${r - 1},S`,
  ];
}

/** The six edges of a hex, clockwise from the north-east. */
export function edgesOf(hex: string): string[] {
  const { q, r } = parse(hex);
  return [`${q},${r},NE`, `${q + 1},${r},W`, `${q},${r + 1},NW`, `${q - 1},${r + 1},NE`, `${q},${r},W`, `${q},${r},NW`];
}

/** The two ends of an edge. Half an edge runs from the middle point, which has the whole edge's name. */
export function endsOf(edge: string): [string, string] {
  const [whole = edge, end] = edge.split("/");
  if (end) return [whole, end];
  const { q, r, side } = parse(edge);
  if (side === "NE") return [`${q},${r},N`, `${q + 1},${r - 1},S`];
  if (side === "NW") return [`${q},${r - 1},S`, `${q},${r},N`];
  return [`${q - 1},${r + 1},N`, `${q},${r - 1},S`];
}

function hexCentre(hex: string): Point {
  const { q, r } = parse(hex);
  return { x: HEX_WIDTH * (q + r / 2), y: HEX_RADIUS * 1.5 * r };
}

export function middleOf(points: readonly Point[]): Point {
  const mean = (axis: keyof Point) => points.reduce((sum, point) => sum + point[axis], 0) / points.length;
  return { x: mean("x"), y: mean("y") };
}

/** The middle of any place. */
export const pointOf: (place: string) => Readonly<Point> = cached((place) =>
  middleOf(place.includes("/") ? endsOf(place).map(pointOf) : hexesAt(place).map(hexCentre)),
);

export function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

/** The point that lies a share of the way from one point to another. */
export function between(from: Point, to: Point, share: number): Point {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

/** An edge's length, and its slope in degrees. */
export function lineOf(edge: string): { length: number; angle: number } {
  const [from, to] = endsOf(edge).map(pointOf) as [Point, Point];
  return { length: distance(from, to), angle: (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI };
}

/** An SVG `transform` that puts the origin on a place or a point. */
export function at(where: string | Point): string {
  const { x, y } = typeof where === "string" ? pointOf(where) : where;
  return `translate(${x.toFixed(1)} ${y.toFixed(1)})`;
}

/** The outline of a hex as an SVG path. */
export function hexPath(radius = HEX_RADIUS, centre: Point = { x: 0, y: 0 }): string {
  const corners = [0, 1, 2, 3, 4, 5].map((index) => {
    const angle = (index * Math.PI) / 3;
    return `${(centre.x + radius * Math.sin(angle)).toFixed(1)} ${(centre.y - radius * Math.cos(angle)).toFixed(1)}`;
  });
  return `M${corners.join("L")}Z`;
}

/** The smallest box that holds all these points and circles. */
export function boxAround(circles: readonly (Point & { radius?: number })[]): Box {
  const reach = (axis: keyof Point) =>
    circles.flatMap(({ radius = 0, [axis]: middle }) => [middle - radius, middle + radius]);
  const [xs, ys] = [reach("x"), reach("y")];
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  return { x, y, width: Math.max(...xs) - x, height: Math.max(...ys) - y };
}

export function contains(outer: Box, inner: Box): boolean {
  return (
    inner.x >= outer.x &&
    inner.y >= outer.y &&
    inner.x + inner.width <= outer.x + outer.width &&
    inner.y + inner.height <= outer.y + outer.height
  );
}

export function sharedArea(a: Box, b: Box): number {
  const along = (axis: keyof Point, side: keyof Size) =>
    Math.max(0, Math.min(a[axis] + a[side], b[axis] + b[side]) - Math.max(a[axis], b[axis]));
  return along("x", "width") * along("y", "height");
}

/** The place closest to a point, if any is within reach. */
export function nearest(places: readonly string[], point: Point, reach: number): string | undefined {
  return places
    .map((place) => ({ place, away: distance(pointOf(place), point) }))
    .filter(({ place, away }) => away <= (kindOf(place) === "hex" ? Math.max(reach, HEX_RADIUS) : reach))
    .sort((a, b) => a.away - b.away)[0]?.place;
}
