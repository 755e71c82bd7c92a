import { expect, test } from "vitest";
import type { Draft, Table } from "../../../table/model/types";
import { aimAt, aimedIn, unaimed } from "./salvo";

function tableWith(ready: number, thermonuclear: boolean): Table {
  const legal = thermonuclear ? [{ type: "launch_thermonuclear", hex: "0,0" }] : [];
  return { seat: 0, legal, view: { extra: { type: "war_report", arsenals: [{ ready }] } } } as Table;
}

function tap(hexes: string[], table: Table, nextType = "launch_missile"): Draft {
  return hexes.reduce<Draft>((draft, hex) => aimAt({ hex }, draft, table), { moves: [], nextType });
}

test("each tap aims a missile, and with none left it moves the last one", () => {
  const table = tableWith(2, true);
  const draft = tap(["0,0", "1,0", "2,0"], table);
  expect(draft.moves).toEqual([
    { type: "launch_missile", hex: "0,0" },
    { type: "launch_missile", hex: "2,0" },
  ]);
  expect(unaimed(draft, table)).toEqual({ nuclear: 0, thermonuclear: 1 });
});

test("the Thermonuclear Missile is aimed when the player chooses it, and only once", () => {
  expect(aimedIn(tap(["0,0", "1,0"], tableWith(1, true), "launch_thermonuclear"))).toEqual([
    { kind: "thermonuclear", hex: "0,0" },
    { kind: "nuclear", hex: "1,0" },
  ]);
});

test("the Thermonuclear Missile need not be chosen when the player has no other", () => {
  expect(aimedIn(tap(["0,0", "1,0"], tableWith(0, true)))).toEqual([{ kind: "thermonuclear", hex: "1,0" }]);
});
