import { expect, test } from "vitest";
import { boxAround, cornersOf, distance, endsOf, hexesAt, kindOf, lineOf, nearest, pointOf } from "./geometry";

test("a name tells the kind of place", () => {
  expect(["-1,2", "0,0,S", "0,0,W", "0,0,NE/0,0,N"].map(kindOf)).toEqual(["hex", "corner", "edge", "edge"]);
});

test("every corner of a hex touches it, one radius from its middle", () => {
  for (const corner of cornersOf("2,-1")) {
    expect(hexesAt(corner)).toContain("2,-1");
    expect(distance(pointOf(corner), pointOf("2,-1"))).toBeCloseTo(100);
  }
  expect(new Set(cornersOf("2,-1")).size).toBe(6);
});

test.each(["1,-2,NE", "1,-2,NW", "1,-2,W"])("both ends of %s touch both of its hexes", (edge) => {
  for (const end of endsOf(edge)) expect(hexesAt(end)).toEqual(expect.arrayContaining([...hexesAt(edge)]));
  expect(lineOf(edge).length).toBeCloseTo(100);
});

test("half an edge lies between the middle point and its corner", () => {
  expect(lineOf("0,0,NE/0,0,N").length).toBeCloseTo(50);
  expect(distance(pointOf("0,0,NE/0,0,N"), pointOf("0,0,N"))).toBeCloseTo(25);
});

test("the box follows an island that is off centre", () => {
  const box = boxAround(cornersOf("0,2").map((corner) => ({ ...pointOf(corner), radius: 10 })));
  expect(box.y).toBeCloseTo(190);
  expect(box.height).toBeCloseTo(220);
});

test("a tap snaps to the nearest spot within reach", () => {
  const spots = ["0,0,N", "0,0,S"];
  expect(nearest(spots, { x: 20, y: 70 }, 60)).toBe("0,0,S");
  expect(nearest(spots, { x: 0, y: 0 }, 60)).toBeUndefined();
});
