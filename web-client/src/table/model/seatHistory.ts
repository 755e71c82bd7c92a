/** Who held a seat, and when. An entry of the history names whoever held its seat *until* then. */
import type { SeatEvent } from "../../protocol/generated";
import type { Room, RoomSeat } from "../../protocol/types";

export type SeatedRoom = Pick<Room, "seats" | "seat_history">;

/** The seats as they were held when the move with this number was made. The first move has the number 1. */
export function seatsAt({ seats, seat_history: history }: SeatedRoom, move: number): RoomSeat[] {
  if (!history) return seats;
  return seats.map((now, seat) => {
    const handover = history.find((event) => event.seat === seat && event.successor && event.moves >= move);
    if (!handover) return now;
    const { name, level } = handover;
    return { ...now, name, level, kind: level ? "bot" : "person", stand_in: false };
  });
}

/** The takeovers of a seat, oldest first. Each names the holder who lost it. */
export function formerHolders({ seat_history: history = [] }: SeatedRoom, seat: number): SeatEvent[] {
  return history.filter((event) => event.seat === seat && event.kind === "taken_over");
}
