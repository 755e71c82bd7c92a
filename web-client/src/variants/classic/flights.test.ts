import { expect, test } from "vitest";
import type { Event, GoodsTransfer } from "../../protocol/generated";
import type { Table, Variant } from "../../table/model/types";
import escapeVariant from "../escape";
import classic from ".";

const hexes = [
  { at: "2,0", terrain: "forest" },
  { at: "0,0", terrain: "forest" },
  { at: "0,-1", terrain: "pasture" },
  { at: "1,-1", terrain: "starship" },
];

function flightsOf(transfer: GoodsTransfer, events: object[] = [], variant: Variant = classic, stated = {}) {
  const view = { board: { hexes }, players: [{ settlements: ["0,0,N"] }], ...stated };
  return variant.flights(transfer, events as Event[], { view, variant } as Table);
}

const produced = [{ type: "produced", hexes: ["2,0", "0,0", "0,-1"] }];

test("cards fly between seats and the bank, and face down if they are hidden", () => {
  expect(flightsOf([0, null, { ore: 4 }, "trade"])).toEqual([{ from: 0, to: "bank", cards: { ore: 4 } }]);
  expect(flightsOf([null, 0, { ore: 1 }, "other"])).toEqual([{ from: "bank", to: 0, cards: { ore: 1 } }]);
  expect(flightsOf([1, 0, 1, "theft"])).toEqual([{ from: 1, to: 0, cards: { card: 1 } }]);
});

test("a price and a forfeited hand do not fly", () => {
  expect(flightsOf([0, null, { ore: 3 }, "payment"])).toEqual([]);
  expect(flightsOf([0, null, { ore: 3 }, "forfeit"])).toEqual([]);
});

test("a yield flies from a hex beside the seat that pays that good, as the view states it", () => {
  const yields = [{ terrain: "forest", settlement: { lumber: 1 }, city: { lumber: 1, ore: 1 } }];
  expect(flightsOf([null, 0, { ore: 1, wool: 2 }, "yield"], produced, classic, { yields })).toEqual([
    { from: "0,0", to: 0, cards: { ore: 1 } },
    { from: "bank", to: 0, cards: { wool: 2 } },
  ]);
});

test("in a stored view that states no yields, a good flies from its own terrain", () => {
  const flights = flightsOf([null, 0, { lumber: 1, wool: 2 }, "yield"], produced);
  expect(flights.map(({ from }) => from)).toEqual(["0,0", "0,-1"]);
});

test("in Escape the cargo flies into the starship, and other payments do not fly", () => {
  const payment: GoodsTransfer = [0, null, { ore: 8 }, "payment"];
  expect(flightsOf(payment, [{ type: "ship_stocked" }], escapeVariant)).toEqual([
    { from: 0, to: "1,-1", cards: { ore: 8 } },
  ]);
  expect(flightsOf(payment, [{ type: "city_built" }], escapeVariant)).toEqual([]);
});
