import { cornersOf, edgesOf, hexesAt, pointOf } from "./geometry";

/** The outline of any set of hexes: a loop of corners clockwise round each island, and the other way round each lagoon. */
export function coastsOf(hexes: readonly string[]): string[][] {
  const land = new Set(hexes);
  // Only three hexes meet at a corner, so at most one stretch of coast leaves it.
  const onward = new Map<string, string>();
  for (const hex of land) {
    const corners = cornersOf(hex);
    for (const [side, edge] of edgesOf(hex).entries()) {
      const [from, to] = [corners[side], corners[(side + 1) % corners.length]];
      if (from && to && !hexesAt(edge).every((beside) => land.has(beside))) onward.set(from, to);
    }
  }
  const loops: string[][] = [];
  for (const start of onward.keys()) {
    const loop: string[] = [];
    for (let corner = start, next = onward.get(corner); next; corner = next, next = onward.get(corner)) {
      loop.push(corner);
      onward.delete(corner);
    }
    loops.push(loop);
  }
  return loops;
}

/** That outline as an SVG path. It is far cheaper to stroke than every hex's own. */
export function coastPath(hexes: readonly string[]): string {
  const points = (loop: string[]) => loop.map(pointOf).map(({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`);
  return coastsOf(hexes)
    .map((loop) => `M${points(loop).join("L")}Z`)
    .join("");
}
