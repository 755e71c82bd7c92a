import { expect, test } from "vitest";
import type { View } from "../../protocol/generated";
import { Timeline } from "./timeline";

const first = { turn: { number: 0, round: 0 }, waiting: [0], deck: 25, board: { hexes: [] } } as unknown as View;

function timelineOf(...patches: object[]): Timeline {
  return new Timeline(
    first,
    patches.map((patch) => ({ events: [], patch })),
  );
}

const turn = (number: number, round: number) => ({ "/turn/number": number, "/turn/round": round });
// Two seats place twice each. Then come three turns, of three moves, one move and two moves.
const game = timelineOf(
  {},
  { "/waiting": [1] },
  {},
  turn(1, 1),
  {},
  { "/waiting": [0] },
  turn(2, 1),
  turn(3, 2),
  {},
  {},
);

test("each position has its own view, and shares what its move left alone", () => {
  const timeline = timelineOf({ "/deck": 24 }, { "/deck": 23 });
  expect([0, 1, 2].map((position) => timeline.viewAt(position).deck)).toEqual([25, 24, 23]);
  expect(timeline.viewAt(2).board).toBe(first.board);
});

test("a step by turn stops where a turn or a seat's placing begins, and at the ends", () => {
  const stops = (from: number, direction: 1 | -1): number[] => {
    const next = game.turnFrom(from, direction);
    return next === from ? [] : [next, ...stops(next, direction)];
  };
  expect(stops(0, 1)).toEqual([2, 4, 7, 8, 10]);
  expect(stops(10, -1)).toEqual([8, 7, 4, 2, 0]);
  expect(game.turnFrom(6, -1)).toBe(4);
});

test("rounds are found where they begin", () => {
  expect(game.rounds).toEqual([
    { round: 1, position: 4 },
    { round: 2, position: 8 },
  ]);
});

test("a round that is cut off by the end of the game is not counted", () => {
  const outOfTime = timelineOf(turn(1, 35), { ...turn(2, 36), "/outcome": { winners: [], reason: "out_of_time" } });
  expect(outOfTime.rounds).toEqual([{ round: 35, position: 1 }]);
});

test("the board is shown a short log that ends at its position", () => {
  const long = timelineOf(...Array<object>(5000).fill({}));
  expect(long.recentLog(0)).toEqual([]);
  expect(long.recentLog(4000).at(-1)?.seq).toBe(4000);
  expect(long.recentLog(4000)).toHaveLength(long.recentLog(400).length);
});
