import { expect, test } from "vitest";
import { coastsOf } from "./coast";
import { cornersOf } from "./geometry";

const RING = ["5,-1", "6,-1", "6,0", "5,1", "4,1", "4,0"];

test("each island has a coast of its own, with no edge between two of its hexes", () => {
  expect(coastsOf(["0,0", "1,0", "-4,2"]).map((loop) => loop.length)).toEqual([10, 6]);
});

test("a lagoon's coast runs the other way, which leaves a hole in the sand", () => {
  const [lagoon = [], outer = []] = coastsOf(RING).sort((a, b) => a.length - b.length);
  expect(outer).toHaveLength(18);
  const top = lagoon.indexOf("5,0,N");
  expect([...lagoon.slice(top + 1), ...lagoon.slice(0, top + 1)].reverse()).toEqual(cornersOf("5,0"));
});
