/** The arithmetic of charts. */
import type { Point } from "../../board/geometry";

export interface Scale {
  /** These convert a move's number and a value to pixels. */
  x(position: number): number;
  y(value: number): number;
}

/** A line that holds each value until the next. However long the game, it has at most one corner a pixel. */
export function stepPath(values: readonly number[], { x, y }: Scale): string {
  const columns = new Map(values.map((value, position) => [Math.round(x(position)), y(value).toFixed(1)]));
  let path = "";
  let level: string | undefined;
  for (const [left, top] of columns) {
    if (top !== level) path += level === undefined ? `M${left} ${top}` : `H${left}V${top}`;
    level = top;
  }
  return path && `${path}H${Math.round(x(values.length - 1))}`;
}

/** Returns a y for each mark. A mark that would overlap an earlier one is moved towards `middle`. */
export function spreadApart(marks: readonly Point[], room: number, middle: number): number[] {
  const placed: Point[] = [];
  for (const { x, y: own } of marks) {
    let y = own;
    while (placed.some((other) => Math.abs(other.x - x) < room && Math.abs(other.y - y) < room)) {
      y += own < middle ? 1 : -1;
    }
    placed.push({ x, y });
  }
  return placed.map(({ y }) => y);
}

/** The smallest of 1, 2, 5, 10, 20… that covers a span in at most `most` steps. */
export function roundStep(span: number, most: number): number {
  for (let power = 1; ; power *= 10) {
    const step = [power, 2 * power, 5 * power].find((candidate) => candidate * most >= span);
    if (step) return step;
  }
}

/** Returns round tick values that span zero and all of `values`. */
export function ticksAround(values: readonly number[]): number[] {
  const least = values.reduce((a, b) => Math.min(a, b), 0);
  const greatest = values.reduce((a, b) => Math.max(a, b), 1);
  const step = roundStep(greatest - least, 6);
  const from = Math.floor(least / step);
  return Array.from({ length: Math.ceil(greatest / step) - from + 1 }, (_, index) => (from + index) * step);
}

/**
 * Returns the running total at each position from 0 to `last`. `items` must be in the order of their moves. Positions
 * between two items share one object, so React can skip what is drawn from it.
 */
export function runningTotals<Item extends { move: number }, Total>(
  items: readonly Item[],
  last: number,
  start: NoInfer<Total>,
  add: (total: Total, item: Item) => Total,
): Total[] {
  const totals: Total[] = [];
  let total = start;
  for (const item of items) {
    while (totals.length < Math.min(item.move, last + 1)) totals.push(total);
    total = add(total, item);
  }
  while (totals.length <= last) totals.push(total);
  return totals;
}
