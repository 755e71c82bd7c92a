/** Sums the server's statistics for every position in advance, so that a step only looks them up. */

import { sumOf as sumOfCards, total } from "../../protocol/counts";
import type { Channel, Transfer as LedgerEntry, PastRoll, Statistics } from "../../protocol/generated";
import type { Counts } from "../../protocol/types";
import { runningTotals } from "../charts/paths";

export const WAYS_TO_ROLL = 36;

/** A seat's production, counted in cards. */
export interface Harvest {
  expected: number;
  produced: number;
  blocked: number;
}

/** The starting cards have a column of their own, so that production is the same figure as in a `Harvest`. */
export type Column = Channel | "start";

export type Flow = Record<"gained" | "lost", Partial<Record<Column, number>>>;

/** Each field is indexed by position. */
export interface Totals {
  /** The number of rolls, indexed by the sum of the dice. */
  dice: (readonly number[])[];
  /** The production, indexed by seat. */
  harvests: (readonly Harvest[])[];
  flows: (readonly Flow[])[];
  /** The cards that the rolls gave, indexed by seat. */
  yields: (readonly Counts[])[];
}

export function sumOf({ dice }: PastRoll): number {
  return dice.first + dice.second;
}

function countRoll(counts: readonly number[], roll: PastRoll): readonly number[] {
  return counts.map((count, sum) => (sum === sumOf(roll) ? count + 1 : count));
}

function addYields(harvests: readonly Harvest[], { yields }: PastRoll): readonly Harvest[] {
  return harvests.map(({ expected, produced, blocked }, seat) => ({
    expected: expected + (yields[seat]?.expected ?? 0) / WAYS_TO_ROLL,
    produced: produced + (yields[seat]?.produced ?? 0),
    blocked: blocked + (yields[seat]?.blocked ?? 0),
  }));
}

function addTransfer(
  flows: readonly Flow[],
  transfer: Omit<LedgerEntry, "channel"> & { channel: Column },
): readonly Flow[] {
  const { channel } = transfer;
  const add = (flow: Flow, way: keyof Flow) => ({
    ...flow[way],
    [channel]: (flow[way][channel] ?? 0) + total(transfer[way]),
  });
  return flows.map((flow, seat) =>
    seat === transfer.seat ? { gained: add(flow, "gained"), lost: add(flow, "lost") } : flow,
  );
}

function addCards(yields: readonly Counts[], entry: Pick<LedgerEntry, "seat" | "gained">): readonly Counts[] {
  return yields.map((cards, seat) => (seat === entry.seat ? sumOfCards([cards, entry.gained]) : cards));
}

export function totalsOf({ points, rolls, transfers }: Statistics): Totals {
  const last = points.length - 1;
  const bySeat = <Value>(value: Value): readonly Value[] => points[0]?.map(() => value) ?? [];
  // Gold is picked in a later move than its roll, so only what came before the first roll is a start.
  const firstRoll = rolls[0]?.move ?? Number.POSITIVE_INFINITY;
  const entries = transfers.map((entry) =>
    entry.channel === "production" && entry.move < firstRoll ? { ...entry, channel: "start" as const } : entry,
  );
  const produced = entries.filter(({ channel }) => channel === "production");
  return {
    dice: runningTotals(rolls, last, Array<number>(13).fill(0), countRoll),
    harvests: runningTotals(rolls, last, bySeat({ expected: 0, produced: 0, blocked: 0 }), addYields),
    flows: runningTotals(entries, last, bySeat({ gained: {}, lost: {} }), addTransfer),
    yields: runningTotals(produced, last, bySeat({}), addCards),
  };
}
