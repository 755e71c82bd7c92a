import { expect, test } from "vitest";
import type { PastRoll } from "../../protocol/generated";
import { totalsOf } from "./totals";

function roll(move: number, first: number, second: number, produced: number, blocked: number): PastRoll {
  const nothing = { expected: 0, produced: 0, blocked: 0 };
  return { move, seat: 0, dice: { first, second }, yields: [nothing, { expected: 18, produced, blocked }] };
}

const totals = totalsOf({
  turns: [0, 1, 1, 2],
  points: Array(4).fill([0, 0]),
  rolls: [roll(1, 2, 6, 2, 0), roll(3, 4, 4, 0, 2)],
  transfers: [
    { move: 1, seat: 1, channel: "production", gained: { ore: 1, wool: 1 }, lost: {} },
    { move: 2, seat: 0, channel: "trade", gained: { ore: 1 }, lost: { brick: 2 } },
    { move: 3, seat: 0, channel: "trade", gained: { wool: 1 }, lost: { brick: 1 } },
  ],
});

test("dice are counted by their sum, up to each position", () => {
  expect(totals.dice.map((counts) => counts[8])).toEqual([0, 1, 1, 2]);
});

test("what was expected is in whole cards, like what was produced", () => {
  expect(totals.harvests[2]?.[1]).toEqual({ expected: 0.5, produced: 2, blocked: 0 });
  expect(totals.harvests[3]?.[1]).toEqual({ expected: 1, produced: 2, blocked: 2 });
});

test("cards are counted for their own seat and channel, coming and going", () => {
  expect(totals.flows[3]).toEqual([
    { gained: { trade: 2 }, lost: { trade: 3 } },
    { gained: { production: 2 }, lost: { production: 0 } },
  ]);
});

test("the cards that a seat starts with are kept apart, so that both tabs give one figure for production", () => {
  const { flows, harvests } = totalsOf({
    turns: [0, 1, 1],
    points: Array(3).fill([0, 0]),
    rolls: [roll(2, 2, 6, 2, 0)],
    transfers: [
      { move: 1, seat: 1, channel: "production", gained: { ore: 3 }, lost: {} },
      { move: 2, seat: 1, channel: "production", gained: { wool: 2 }, lost: {} },
    ],
  });
  expect(flows[2]?.[1]?.gained).toEqual({ start: 3, production: 2 });
  expect(harvests[2]?.[1]?.produced).toBe(2);
});

test("gold that is picked after a roll is production, and gold from the set-up is a start", () => {
  const { flows } = totalsOf({
    turns: [0, 1, 1, 1],
    points: Array(4).fill([0, 0]),
    rolls: [roll(2, 2, 6, 2, 0)],
    transfers: [
      { move: 1, seat: 1, channel: "production", gained: { ore: 1 }, lost: {} },
      { move: 3, seat: 1, channel: "production", gained: { wool: 2 }, lost: {} },
    ],
  });
  expect(flows[3]?.[1]?.gained).toEqual({ start: 1, production: 2 });
});

test("yields are counted kind by kind, without the starting cards and trades", () => {
  const { yields } = totalsOf({
    turns: [0, 1, 1, 1],
    points: Array(4).fill([0, 0]),
    rolls: [roll(2, 2, 6, 2, 0)],
    transfers: [
      { move: 1, seat: 1, channel: "production", gained: { ore: 3 }, lost: {} },
      { move: 2, seat: 1, channel: "production", gained: { ore: 1, coin: 1 }, lost: {} },
      { move: 3, seat: 1, channel: "trade", gained: { paper: 1 }, lost: { coin: 1 } },
    ],
  });
  expect([yields[1], yields[3]]).toEqual([
    [{}, {}],
    [{}, { ore: 1, coin: 1 }],
  ]);
});
