/** Keeps the badges of marks that lie close together clear of each other. */
import { distance, kindOf, type Point, pointOf } from "../../board/geometry";
import { badgePointOf } from "../analysis/rings";

export const BADGE_RADIUS = 22;
const CLEAR_OF_RING = 62;
/** The turns round a place, in degrees, that keep a badge off the numbers: along the board's edges, or on a hex's picture. */
const TURNS = { corner: [0, 120, -120], edge: [0, 180], hex: [0, 52, -52] };

function choicesAt(place: string): Point[] {
  const [centre, usual] = [pointOf(place), badgePointOf(place)];
  const radius = distance(centre, usual);
  const angle = Math.atan2(usual.y - centre.y, usual.x - centre.x);
  return TURNS[kindOf(place)].map((turn) => ({
    x: centre.x + radius * Math.cos(angle + (turn * Math.PI) / 180),
    y: centre.y + radius * Math.sin(angle + (turn * Math.PI) / 180),
  }));
}

export function badgePointsOf(places: readonly string[]): Point[] {
  const badges: Point[] = [];
  for (const place of places) {
    const rings = places.filter((other) => other !== place && kindOf(other) !== "hex").map(pointOf);
    const free = choicesAt(place).filter((point) => badges.every((badge) => distance(badge, point) > 2 * BADGE_RADIUS));
    const clear = free.find((point) => rings.every((ring) => distance(ring, point) > CLEAR_OF_RING));
    badges.push(clear ?? free[0] ?? badgePointOf(place));
  }
  return badges;
}
