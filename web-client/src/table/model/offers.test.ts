import { expect, test } from "vitest";
import type { Offer } from "../../protocol/types";
import { answerOf, offersInSight } from "./offers";
import type { Table } from "./types";

const mine: Offer = { number: 0, maker: 0, to: [1, 2, 3, 4], give: {}, get: {}, accepted: [], declined: [1, 2, 3, 4] };
const counterBy = (maker: number, declined: number[] = []): Offer => ({
  ...mine,
  number: maker,
  maker,
  to: [0],
  counters: 0,
  declined,
});
const offers = [mine, counterBy(1), counterBy(2), counterBy(3, [0])];
const tableOf = (seat: number) => ({ seat, room: {}, view: { offers } }) as Table;

test("a counter-offer is not shown as a refusal", () => {
  expect([1, 4].map((seat) => answerOf(mine, seat, tableOf(0)))).toEqual(["countered", "declined"]);
});

test("of many counter-offers a player sees their own, and those that they must answer", () => {
  const seenBy = (seat: number) => offersInSight(tableOf(seat)).map(({ maker }) => maker);
  expect([seenBy(0), seenBy(1), seenBy(4)]).toEqual([[0, 1, 2], [0, 1], [0]]);
});
