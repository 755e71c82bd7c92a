import { expect, test } from "vitest";
import type { SeatEvent } from "../../protocol/generated";
import { chooserOf } from "./chooser";

test("a move is the stand-in's only while it plays for that seat, and the timer's only if it made it", () => {
  const seat_history: SeatEvent[] = [
    { moves: 2, seat: 0, kind: "bot_stepped_in", name: "Ann" },
    { moves: 4, seat: 0, kind: "player_returned", name: "Ann" },
  ];
  const moves = [{ seat: 0, timed_out: true }, { seat: 0 }, { seat: 1 }, { seat: 0 }, { seat: 0 }];
  expect([1, 2, 3, 4, 5].map((number) => chooserOf({ game: { seat_history }, moves }, number))).toEqual([
    "timer",
    "player",
    "player",
    "standIn",
    "player",
  ]);
});

test("a missed deadline gives the bot that turn and no more", () => {
  const seat_history: SeatEvent[] = [
    { moves: 1, seat: 0, kind: "missed_deadline", name: "Ann" },
    { moves: 2, seat: 0, kind: "bot_stepped_out", name: "Ann" },
  ];
  const played = { game: { seat_history }, moves: [{ seat: 0 }, { seat: 0 }, { seat: 0 }] };
  expect([1, 2, 3].map((number) => chooserOf(played, number))).toEqual(["player", "standIn", "player"]);
});
