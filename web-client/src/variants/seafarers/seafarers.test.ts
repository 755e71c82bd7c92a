import { expect, test } from "vitest";
import type { Event, Move } from "../../protocol/generated";
import { harmlessMove } from "../../table/board/useBuildAtOnce";
import { buttonsOf, movablesOf, spotsOf } from "../../table/model/moves";
import type { Table } from "../../table/model/types";
import { placeInWords } from "../../table/text/phrases";
import variant from ".";

const HEXES = [
  { at: "0,0", terrain: "mountains", number: 6 },
  { at: "0,1", terrain: "gold", number: 5 },
  { at: "-1,1", terrain: "gold", number: 9 },
  { at: "1,0", terrain: "sea" },
  { at: "1,-1", terrain: "sea" },
  { at: "2,-1", terrain: "fog" },
];

function tableOf(view: object = {}, more: object = {}): Table {
  const usual = { board: { hexes: HEXES }, players: [{}, {}], offers: [], step: { type: "act" }, points_to_win: 12 };
  const room = { settings: { undo: true } };
  return { variant, seat: 0, legal: [], log: [], room, view: { ...usual, ...view }, ...more } as Table;
}

test("a place at sea is named by its bearing from the nearest land", () => {
  expect(["1,-1", "2,-1", "0,1", "1,0,W"].map((place) => placeInWords(place, tableOf()))).toEqual([
    "the sea north-east of 6 ore",
    "the fog north-east of 6 ore",
    "5 gold",
    "6 ore",
  ]);
});

test("a ship is picked before its place, and only my own stuck ships say why", () => {
  const sail = (from: string, to: string) => ({ type: "move_ship", from, to });
  const legal = [sail("0,0,W", "0,0,NE"), sail("0,0,W", "0,0,NW"), sail("1,0,W", "0,0,NE")];
  const stuck = [
    { edge: "0,1,W", why: "closed" },
    { edge: "0,1,NE", why: "not_open" },
  ];
  const parts = [{ type: "sea_view", fleets: [{ ships: ["0,0,W", "1,0,W", "0,1,W"] }, { ships: ["0,1,NE"] }], stuck }];
  const table = tableOf({ parts }, { legal });

  expect(spotsOf(table, undefined).size).toBe(0);
  expect([...spotsOf(table, "move_ship").keys()]).toEqual(["0,0,W", "1,0,W"]);
  expect([...spotsOf(table, "move_ship", "1,0,W")]).toEqual([["0,0,NE", [legal[2]]]]);
  expect([...movablesOf(table, undefined)].map(([edge, { whyNot }]) => [edge, whyNot])).toEqual([
    ["0,1,W", "This ship joins two of your buildings, so it stays."],
    ["0,0,W", undefined],
    ["1,0,W", undefined],
  ]);
  expect(movablesOf(table, "build_road").size).toBe(0);
});

test("the ship's button stands beside the road's", () => {
  expect(buttonsOf(tableOf()).bar.slice(1, 4)).toEqual(["build_road", "build_ship", "build_settlement"]);
});

test("one tap never lifts fog, or builds a settlement whose bonus might win", () => {
  const atOnce = (move: Move, table = tableOf()) => harmlessMove([move], table) !== undefined;
  for (const type of ["build_ship", "build_road"] as const) {
    expect(["1,0,W", "1,0,NW"].map((edge) => atOnce({ type, edge }))).toEqual([true, false]);
  }
  const settle = (bonus: number) =>
    atOnce(
      { type: "build_settlement", corner: "0,0,N" },
      tableOf({ board: { hexes: HEXES, bonus } }, { hand: { points: 7 } }),
    );
  expect([0, 2].map(settle)).toEqual([true, false]);
});

test("picked cards fly from the gold field whose number was rolled", () => {
  const picked: Event = { type: "gold_picked", seat: 0, cards: { ore: 1 } };
  const source = (first: number, second: number) => {
    const log = [{ events: [{ type: "rolled", dice: { first, second } }] }, { events: [picked] }];
    const table = tableOf({ players: [{ settlements: ["0,0,S"] }] }, { log });
    return variant.flights([null, 0, { ore: 1 }, "yield"], [picked], table)[0]?.from;
  };
  expect([source(2, 3), source(4, 5)]).toEqual(["0,1", "-1,1"]);
});
