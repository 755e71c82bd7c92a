import { expect, test } from "vitest";
import type { View } from "../../protocol/generated";
import { blastOf, falloutAfter } from "./war";

const hexes = [
  { at: "0,0", terrain: "fields", number: 8 },
  { at: "1,0", terrain: "desert" },
  { at: "0,1", terrain: "sea" },
  { at: "-1,0", terrain: "hills", number: 5 },
  { at: "2,0", terrain: "forest", number: 9 },
  { at: "-2,0", terrain: "forest", number: 4 },
];

function viewWith(stated: object): View {
  const war = {
    wide_missile: "thermonuclear",
    climate: { irradiated: ["2,0"] },
    in_air: [{ hex: "-2,0", kind: "nuclear" }],
  };
  return { board: { hexes }, extra: { type: "war_report", ...war, ...stated } } as View;
}

const wide = { hex: "0,0", kind: "thermonuclear" } as const;

test("blasts and fallout are what the view states, whatever the board looks like", () => {
  const targets = [{ hex: "0,0", blast: ["-1,0"], wide_blast: ["0,0", "1,0"] }];
  const view = viewWith({ targets, irradiable: ["1,0", "-1,0", "2,0"], fallout_forecast: ["-1,0"] });
  expect(blastOf(wide, view)).toEqual(["0,0", "1,0"]);
  expect(blastOf({ hex: "0,0", kind: "stolen" }, view)).toEqual(["-1,0"]);
  expect(blastOf({ hex: "2,0", kind: "nuclear" }, view)).toEqual([]);
  expect([falloutAfter([], view), falloutAfter([wide, wide], view)]).toEqual([1, 2]);
});

test("in a view that states neither, a wide blast covers the land next to its hex, and only numbers are irradiated", () => {
  const view = viewWith({});
  expect(blastOf(wide, view)).toEqual(["0,0", "1,0", "-1,0"]);
  expect(blastOf({ hex: "0,0", kind: "nuclear" }, view)).toEqual(["0,0"]);
  expect([falloutAfter([], view), falloutAfter([wide], view)]).toEqual([2, 4]);
});
