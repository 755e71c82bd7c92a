import { expect, test } from "vitest";
import type { ReplayMove, SeatEvent, View } from "../../protocol/generated";
import { Timeline } from "../../review/model/timeline";
import { lastOwnMove, type Past, startOfLastRound } from "./script";

const move = (seat: number): ReplayMove => ({ seat, events: [], patch: {} });
const turnOf = (seat: number, number: number) => ({ "/turn/seat": seat, "/turn/number": number });

/** Seat 0 makes moves 1 and 2, seat 1 rolls a 7, seat 0 discards, and seat 1 ends its turn. Seat 0 then moves again. */
function pastOf(last: Partial<ReplayMove> = {}, seat_history: SeatEvent[] = []): Past {
  const view = { players: [{}, {}], turn: { seat: 0, number: 1, round: 1 } } as View;
  const moves = [
    move(0),
    { ...move(0), patch: turnOf(1, 2) },
    move(1),
    move(0),
    { ...move(1), patch: turnOf(0, 3) },
    { ...move(0), ...last },
  ];
  return {
    replay: { game: { seat_history }, moves },
    timeline: new Timeline(view, moves),
    table: { seat: 0, view },
  } as Past;
}

test("a move in another's turn may be the server's, so it does not show that the player was there", () => {
  expect([5, 6].map((position) => lastOwnMove(position, pastOf()))).toEqual([2, 6]);
});

test("what the timer or a bot did for the player is played back to them", () => {
  expect(lastOwnMove(6, pastOf({ timed_out: true }))).toBe(2);
  expect(lastOwnMove(6, pastOf({}, [{ moves: 5, seat: 0, kind: "missed_deadline", name: "Ann" }]))).toBe(2);
});

test("the last round can be played again in the middle of the player's own turn", () => {
  expect(startOfLastRound(pastOf())).toBe(2);
});
