import { expect, test } from "vitest";
import { AUTO_DECLINE_SECONDS, AUTO_ROLL_SECONDS } from "../../preferences/preferences";
import type { Counts, Offer } from "../../protocol/types";
import war from "../../variants/thermonuclear";
import type { Table } from "../model/types";
import { automaticRoll, declineDelay, rollDelay } from "./delays";

function tableOf(me: object, hand: object, ...types: string[]): Table {
  return { variant: war, me, hand, legal: types.map((type) => ({ type })) } as Table;
}

test("G1 the roll waits as long for a point card as for any card that can be played", () => {
  const holding = (card: string, ...plays: string[]) =>
    rollDelay(tableOf({ development_cards: 1 }, { cards: { [card]: 1 } }, "roll", ...plays));
  const delays = [
    holding("library"),
    holding("library", "declare_victory"),
    holding("knight", "play_knight"),
    holding("thermonuclear_missile", "launch_thermonuclear"),
  ];
  expect(new Set(delays)).toEqual(new Set([AUTO_ROLL_SECONDS]));
});

test("without a card the roll comes at once, unless there is something else to do", () => {
  const mayAlso = (...types: string[]) => rollDelay(tableOf({ development_cards: 0 }, {}, "roll", ...types));
  expect([mayAlso(), mayAlso("launch_missile"), mayAlso("declare_victory")]).toEqual([
    0,
    AUTO_ROLL_SECONDS,
    AUTO_ROLL_SECONDS,
  ]);
  expect(automaticRoll(tableOf({}, {}, "play_knight", "roll"))).toEqual({ type: "roll" });
  expect(automaticRoll(tableOf({}, {}, "end_turn"))).toBeUndefined();
});

test("G1 an offer is declined after the same time, whichever two cards the player holds", () => {
  const goods = ["lumber", "brick", "wool", "grain", "ore"];
  const hands = goods.flatMap((one) => goods.map((other) => (one === other ? { [one]: 2 } : { [one]: 1, [other]: 1 })));
  const delaysFor = (get: Counts) => [
    ...new Set(
      hands.map((cards) =>
        declineDelay({ get } as Offer, tableOf({ resource_cards: 2 }, { resources: { ...cards, missile: 1 } })),
      ),
    ),
  ];
  for (const price of [{ ore: 1 }, { ore: 2 }, { ore: 1, wool: 1, missile: 1 }]) {
    expect(delaysFor(price)).toEqual([AUTO_DECLINE_SECONDS]);
  }
  for (const price of [{ ore: 2, wool: 1 }, { missile: 2 }]) expect(delaysFor(price)).toEqual([0]);
  expect(delaysFor({})).toEqual([undefined]);
});
