/** Small questions about the table that many components ask. */
import { type Paint, paintOf } from "../../art/pieces";
import type { Table } from "./types";

export function isMyMove({ seat, view }: Table): boolean {
  return seat !== null && view.waiting.includes(seat);
}

export function movesMade({ earlierMoves = 0, log }: Table): number {
  return earlierMoves + log.length;
}

/** Whether the player refuses all offers from a seat. */
export function isRefused(seat: number, { room }: Table): boolean {
  return room.refusing?.includes(seat) ?? false;
}

/** Whether the game is played under the first revision of the rules, which some texts must allow for. */
export function isFirstRevision({ room }: Table): boolean {
  return room.rules === 1;
}

export function nameOf(seat: number, { room }: Table): string {
  return room.seats[seat]?.name ?? "";
}

export function paintOfSeat(seat: number | null, { room }: Pick<Table, "room">): Paint {
  return paintOf(seat === null ? undefined : room.seats[seat]?.color);
}

export function roundOf({ variant, view }: Table): number {
  return variant.round?.(view) ?? view.turn.round;
}

export function isCity(corner: string, { view }: Table): boolean {
  return view.players.some(({ cities }) => cities.includes(corner));
}
