import { expect, test } from "vitest";
import type { RoomSeat } from "../../protocol/types";
import { formerHolders, type SeatedRoom, seatsAt } from "./seatHistory";

const room: SeatedRoom = {
  seats: [{ name: "Ann" }, { name: "Dee" }] as RoomSeat[],
  seat_history: [
    { moves: 10, seat: 1, kind: "taken_over", name: "Alder", level: "easy", successor: "Bob" },
    { moves: 15, seat: 1, kind: "bot_stepped_in", name: "Bob" },
    { moves: 20, seat: 1, kind: "taken_over", name: "Bob", successor: "Dee" },
  ],
};

test("a move belongs to whoever held its seat when it was made", () => {
  const names = [1, 10, 11, 20, 21].map((move) => seatsAt(room, move)[1]?.name);
  expect(names).toEqual(["Alder", "Alder", "Bob", "Bob", "Dee"]);
  expect(seatsAt(room, 1)).toMatchObject([{ name: "Ann" }, { kind: "bot", level: "easy" }]);
});

test("a stand-in is no former holder", () => {
  expect(formerHolders(room, 1).map(({ name }) => name)).toEqual(["Alder", "Bob"]);
  expect(formerHolders(room, 0)).toEqual([]);
});
