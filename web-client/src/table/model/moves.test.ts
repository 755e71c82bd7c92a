import { expect, test } from "vitest";
import classic from "../../variants/classic";
import { extend } from "../../variants/extend";
import { buttonsOf, movesBehind, spotsOf } from "./moves";
import type { Table, Variant } from "./types";

const tableWith = (legal: object[], moves: object = {}) =>
  ({ legal, variant: extend(classic, { moves: moves as Variant["moves"] }) }) as Table;

test("moves at one place share a spot, and a focus lights only its own type", () => {
  const table = tableWith([
    { type: "move_robber", hex: "0,1", victim: 1 },
    { type: "move_robber", hex: "0,1", victim: 2 },
    { type: "build_road", edge: "0,0,W" },
  ]);
  expect(spotsOf(table, undefined).get("0,1")).toHaveLength(2);
  expect([...spotsOf(table, "build_road").keys()]).toEqual(["0,0,W"]);
});

test("a move that no variant describes still gets a spot or a button", () => {
  const table = tableWith([{ type: "dig", hex: "1,0" }, { type: "sing" }, { type: "give", open: true }]);
  expect([...spotsOf(table, undefined).keys()]).toEqual(["1,0"]);
  expect(buttonsOf(table).tray).toEqual(["sing", "give"]);
});

test("an armed move stays dark until its button is tapped", () => {
  const table = tableWith([{ type: "dig", hex: "1,0" }], { dig: { name: "Dig", armed: true } });
  expect(spotsOf(table, undefined).size).toBe(0);
  expect(buttonsOf(table).tray).toEqual(["dig"]);
  expect(spotsOf(table, "dig").size).toBe(1);
});

test("the big button is the legal one, and a second goes to the tray", () => {
  expect(buttonsOf(tableWith([{ type: "end_turn" }]))).toMatchObject({ main: "end_turn", tray: [] });
  expect(buttonsOf(tableWith([{ type: "roll" }, { type: "end_turn" }]))).toMatchObject({
    main: "roll",
    tray: ["end_turn"],
  });
});

test("a button leads to its alternatives, and lights their spots", () => {
  const looks = { build_settlement: { name: "Settlement", alternatives: ["pitch"] } };
  const table = tableWith(
    [
      { type: "pitch", corner: "0,0,N" },
      { type: "build_road", edge: "0,0,W" },
    ],
    looks,
  );
  expect(movesBehind("build_settlement", table)).toEqual([{ type: "pitch", corner: "0,0,N" }]);
  expect([...spotsOf(table, "build_settlement").keys()]).toEqual(["0,0,N"]);
});

test("a move that the player expects has one button, whether or not it is legal", () => {
  const looks = { stock: { name: "Stock", expected: () => true } };
  expect(buttonsOf(tableWith([], looks)).tray).toEqual(["stock"]);
  expect(buttonsOf(tableWith([{ type: "stock" }], looks)).tray).toEqual(["stock"]);
});

test("both kinds of trade are behind one button", () => {
  const table = tableWith([{ type: "offer_trade", open: true }]);
  expect(buttonsOf(table).bar.filter((type) => type.includes("trade"))).toEqual(["trade_bank"]);
  expect(movesBehind("trade_bank", table)).toHaveLength(1);
});
