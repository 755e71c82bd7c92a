import { expect, test } from "vitest";
import type { PastRoll, RollYield, Swing, Transfer } from "../../protocol/generated";
import { feudOf, luckOf, numbersOf, turningPointOf } from "./facts";

function rollsOf(sums: number[], yields: RollYield[] = []): PastRoll[] {
  return sums.map((sum, index) => ({ move: index + 1, seat: 0, dice: { first: 1, second: sum - 1 }, yields }));
}

/** Each of the 36 ways to roll, once. */
const FAIR = [1, 2, 3, 4, 5, 6].flatMap((first) => [1, 2, 3, 4, 5, 6].map((second) => first + second));

test("luck is measured against a seat's own buildings, and a blocked card was still rolled", () => {
  const luck = (...yields: RollYield[]) => {
    const points = [0, 1].map(() => yields.map(() => 0));
    return luckOf({ points, rolls: rollsOf([8], yields), transfers: [], turns: [] });
  };
  const rich = { expected: 9 * 36, produced: 7, blocked: 0 };
  const robbed = { expected: 36, produced: 1, blocked: 3 };
  const even = { expected: 36, produced: 1, blocked: 0 };
  expect(luck(rich, robbed, even)).toEqual({ lucky: { seat: 1, cards: 3 }, unlucky: { seat: 0, cards: 2 } });
  expect(luck(even)).toEqual({});
});

test("numbers are hot or cold for their odds, and one that never came is named first", () => {
  const numbers = (sums: number[]) => {
    const found = numbersOf({ rolls: rollsOf(sums) });
    return found && [found.hot.sum, found.hot.count, found.cold.sum, found.cold.count];
  };
  const fewEights = [...FAIR.filter((sum) => sum !== 8), 8, 11, 11, 11];
  expect(numbers(fewEights)).toEqual([11, 5, 8, 1]);
  expect(numbers(fewEights.filter((sum) => sum !== 2 && sum !== 3))).toEqual([11, 5, 3, 0]);
  expect(numbers(FAIR)).toBeUndefined();
  expect(numbers([6, 6, 8])).toBeUndefined();
});

test("thefts add up by thief and victim, those of a Monopoly too", () => {
  const theft = (move: number, thief: number, victim: number, ore: number): Transfer[] => [
    { move, channel: "theft", seat: thief, gained: { ore }, lost: {} },
    { move, channel: "theft", seat: victim, gained: {}, lost: { ore } },
  ];
  const discard: Transfer = { move: 1, channel: "discard", seat: 2, gained: {}, lost: { ore: 9 } };
  const transfers = [discard, ...theft(1, 0, 1, 1), ...theft(2, 1, 0, 2), ...theft(3, 0, 1, 2), ...theft(3, 0, 2, 1)];
  expect(feudOf({ transfers })).toEqual({ thief: 0, victim: 1, cards: 3, all: 6 });
  expect(feudOf({ transfers: [discard] })).toBeUndefined();
});

test("the turning point is the biggest swing up or down, but rather not the end of a turn or of the game", () => {
  const swing = (move: number, change: number, type = "roll") => ({ move, change, played: { type } }) as Swing;
  const point = (...swings: Swing[]) => turningPointOf({ chances: Array(11).fill([]), swings })?.move;
  expect(point(swing(2, 100), swing(5, -200), swing(7, 300, "end_turn"), swing(10, 500))).toBe(5);
  expect(point(swing(10, 500))).toBe(10);
  expect(point()).toBeUndefined();
});
