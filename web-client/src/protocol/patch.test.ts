import { expect, test } from "vitest";
import { applyPatch } from "./patch";

test("a patch sets values, and leaves the rest and the original alone", () => {
  const before = { board: { robber: "0,0" }, players: [{ cards: 1 }, { cards: 2 }] };
  const after = applyPatch(before, { "/players/1/cards": 5, "/players/0/roads": ["0,0,W"] });
  expect(after.players).toEqual([{ cards: 1, roads: ["0,0,W"] }, { cards: 5 }]);
  expect(after.board).toBe(before.board);
  expect(before.players[1]).toEqual({ cards: 2 });
});

test("null removes a key but only empties a slot", () => {
  expect(applyPatch({ bank: { ore: 1 }, hands: [1, 2] }, { "/bank/ore": null, "/hands/0": null })).toStrictEqual({
    bank: {},
    hands: [null, 2],
  });
});

test("escaped keys and the empty pointer follow RFC 6901", () => {
  expect(applyPatch({}, { "/a~1b~01": 1 })).toEqual({ "a/b~1": 1 });
  expect(applyPatch({ old: 1 }, { "": { fresh: 2 } })).toEqual({ fresh: 2 });
});
