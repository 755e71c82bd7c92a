import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { endsOf, pointOf } from "../../../board/geometry";
import type { MapFile } from "../../../protocol/generated";
import { erase, markZone, paint, pinNumber, spreadHarbors, surroundWithSea, toggleFigure, toggleHarbor } from "./edits";
import { hexAfterKey, hexAt, hexesAlong, hexesIn, ringAround } from "./grid";
import { AUTOMATIC, emptyMap, hexOf, isCoast, placesOf } from "./map";
import { newlyAutomatic, poolLetter, withCount, withPool } from "./pools";
import { applied, placeAt, withinLimit } from "./tools";

const FILES = new URL("../../../../../rules/maps/files/", import.meta.url);

function builtIn(name: string): MapFile {
  const usual = { spiral: false, harbors: [], harbor_pool: [], start: [], regions: [] };
  return { ...usual, fog: { terrains: [], numbers: [] }, ...JSON.parse(readFileSync(new URL(name, FILES), "utf8")) };
}

const flower = paint(emptyMap("Flower"), ["0,0", ...ringAround(["0,0"])], undefined, 0);

test("a point lies in the hex whose middle is nearest, and a quick stroke skips no hex", () => {
  expect([hexAt({ x: 80, y: 0 }), hexAt({ x: 90, y: 0 }), hexAt({ x: 0, y: 95 }), hexAt({ x: 60, y: 70 })]).toEqual([
    "0,0",
    "1,0",
    "0,0",
    "0,1",
  ]);
  expect(hexesAlong(pointOf("-2,0"), pointOf("1,0"))).toEqual(["-2,0", "-1,0", "0,0", "1,0"]);
});

test("the grid fills a box, but not one between hexes that lie miles apart", () => {
  expect(hexesIn({ x: -180, y: -10, width: 360, height: 170 })).toEqual(["-1,0", "0,0", "1,0", "-1,1", "0,1"]);
  expect(hexesIn({ x: 0, y: 0, width: 5e6, height: 5e6 })).toEqual([]);
});

test("the up arrow keeps to a column, and the down arrow retraces it", () => {
  const walk = (...keys: string[]) => keys.reduce((hex, key) => hexAfterKey(key, hex) ?? hex, "0,0");
  expect(pointOf(walk("ArrowUp", "ArrowUp")).x).toBe(0);
  expect(walk("ArrowUp", "ArrowDown")).toBe("0,0");
});

test("a hex has a pool exactly while something of it is left to be dealt", () => {
  const forest = paint(flower, ["0,0"], "forest", 0);
  const pinned = pinNumber(forest, ["0,0"], 8, 0);
  expect(hexOf(forest, "0,0")).toEqual({ at: "0,0", terrain: "forest", pool: 0 });
  expect(hexOf(pinned, "0,0")).toEqual({ at: "0,0", terrain: "forest", number: 8 });
  expect(hexOf(paint(pinned, ["0,0"], undefined, 0), "0,0")).toEqual({ at: "0,0", number: 8, pool: 0 });
  expect(hexOf(paint(pinned, ["0,0"], "desert", 0), "0,0")).toEqual({ at: "0,0", terrain: "desert" });
  expect(pinNumber(pinned, ["0,0"], undefined, 0)).toEqual(forest);
});

test("a number is not pinned on what yields nothing", () => {
  const map = paint(paint(flower, ["0,0"], "desert", 0), ["1,0"], "fog", 0);
  expect(pinNumber(map, ["0,0", "1,0", "5,5"], 8, 0)).toBe(map);
});

test("flooding a hex takes away what stood on it, and nothing else", () => {
  let map = toggleHarbor(toggleHarbor(flower, "2,0,W", "ore"), "-1,0,W", undefined);
  map = markZone(markZone(toggleFigure(map, "robber", "1,0"), ["1,0", "0,0"], "start"), ["1,0"], 0);
  expect(paint(map, ["1,0"], "sea", 0)).toMatchObject({
    harbors: [{ edge: "-1,0,W" }],
    robber: undefined,
    start: ["0,0"],
    regions: [],
  });
  expect(paint(map, ["1,0"], "gold", 0)).toMatchObject({ harbors: map.harbors, robber: "1,0", regions: [["1,0"]] });
});

test("the pirate takes only sea, and goes when it dries", () => {
  const map = toggleFigure(surroundWithSea(flower), "pirate", "2,0");
  expect([map.pirate, toggleFigure(map, "pirate", "0,0").pirate, paint(map, ["2,0"], "fog", 0).pirate]).toEqual([
    "2,0",
    "2,0",
    undefined,
  ]);
});

test("a harbour snaps to the nearest coast, is changed by another trade, and goes with the same", () => {
  const brush = { tool: "harbor", choice: "ore", pool: 0 } as const;
  expect(placeAt(flower, brush, { x: 320, y: 10 })).toBe("2,0,W");
  expect(placeAt(flower, brush, { x: 0, y: 0 })).toBeUndefined();
  const ore = applied(applied(flower, { ...brush, choice: "dealt" }, ["2,0,W"]), brush, ["2,0,W"]);
  expect(ore.harbors).toEqual([{ edge: "2,0,W", trade: "ore" }]);
  expect(applied(ore, brush, ["2,0,W"]).harbors).toEqual([]);
  expect(erase(ore, ["2,0"]).harbors).toEqual([]);
});

test("spread harbours lie on the coast and share no corner", () => {
  const map = spreadHarbors(builtIn("standard.json"));
  const edges = map.harbors.map(({ edge }) => edge);
  expect(edges.filter((edge) => isCoast(map, edge))).toHaveLength(9);
  expect(new Set(edges.flatMap(endsOf)).size).toBe(18);
});

test("a stroke's first hex decides whether it marks or unmarks, and a hex has one region", () => {
  const marked = markZone(flower, ["5,5", "0,0", "1,0"], 0);
  expect(markZone(marked, ["1,0", "0,1"], 0).regions).toEqual([["0,0"]]);
  expect(markZone(marked, ["0,1", "1,0"], 1).regions).toEqual([["0,0"], ["0,1", "1,0"]]);
});

test("a stroke adds hexes up to the limit, and still paints over those that are there", () => {
  const stroke = ["2,0", "3,0", "1,0"];
  expect(withinLimit(flower, { tool: "sea", pool: 0 }, stroke, 8)).toEqual(["2,0", "1,0"]);
  expect(withinLimit(flower, { tool: "erase", pool: 0 }, stroke, 7)).toEqual(stroke);
});

test("a land map gets a target with its first sea", () => {
  const standard = builtIn("standard.json");
  expect([paint(standard, ["3,0"], undefined, 0).points, surroundWithSea(standard).points]).toEqual([undefined, 10]);
});

test("an edit has the server refill the built-in pool that it upsets, and leaves the others", () => {
  const before = builtIn("new_shores.json");
  const after = erase(before, ["0,0"]);
  expect(after.pools).toEqual([AUTOMATIC, ...before.pools.slice(1)]);
  expect(after.harbor_pool).toEqual(before.harbor_pool);
  expect(newlyAutomatic(before, after)).toEqual([0]);
  expect(erase(builtIn("standard.json"), ["0,0"]).spiral).toBe(false);
});

test("a pool that was counted by hand, or that deals sea, is never refilled", () => {
  const byHand = withPool(flower, 0, { terrains: ["gold"], numbers: [5], automatic: false });
  const newWorld = builtIn("new_world.json");
  expect(erase(byHand, ["0,0"]).pools).toEqual(byHand.pools);
  expect(erase(newWorld, ["-2,0"]).pools).toEqual(newWorld.pools);
});

test("a filled automatic pool is emptied by an edit, so that the server balances it again", () => {
  const filled = withPool(flower, 0, { terrains: ["forest"], numbers: [5], automatic: true });
  expect(paint(filled, ["5,5"], "desert", 0).pools).toEqual([AUTOMATIC]);
});

test("painting into a new pool adds it, and it goes with its last hex", () => {
  const map = paint(flower, ["3,0"], undefined, 7);
  expect([map.pools.length, hexOf(map, "3,0")?.pool, erase(map, ["3,0"]).pools.length]).toEqual([2, 1, 1]);
  expect([0, 25, 26].map(poolLetter)).toEqual(["A", "Z", "A2"]);
});

test("a count changes without disturbing the order of the rest", () => {
  expect([withCount([5, 2, 5, 9], 5, 1), withCount([5, 2], 9, 2)]).toEqual([
    [5, 2, 9],
    [5, 2, 9, 9],
  ]);
});

test.each(readdirSync(FILES))("%s is unchanged by painting its hexes as they are", (name) => {
  const map = builtIn(name);
  for (const { at, terrain, pool = 0 } of map.hexes) expect(paint(map, [at], terrain, pool)).toBe(map);
  expect(pinNumber(map, placesOf(map.hexes.filter(({ number }) => !number)), undefined, 0)).toBe(map);
});
