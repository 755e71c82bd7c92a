import { expect, test } from "vitest";
import { cornersOf, distance, edgesOf, endsOf, pointOf } from "../../board/geometry";
import { BADGE_RADIUS, badgePointsOf } from "./badges";

test("two marks at one place have their badges apart", () => {
  for (const place of ["0,0", ...cornersOf("0,0"), ...edgesOf("0,0")]) {
    const [first, second] = badgePointsOf([place, place]);
    expect(first && second && distance(first, second)).toBeGreaterThan(2 * BADGE_RADIUS);
  }
});

test("no badge lies between the rings at the two ends of an edge", () => {
  for (const edge of edgesOf("0,0")) {
    for (const badge of badgePointsOf(endsOf(edge))) expect(distance(badge, pointOf(edge))).toBeGreaterThan(50);
  }
});
