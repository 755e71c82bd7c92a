import { useMemo } from "react";
import type { Table } from "../../table/model/types";
import { useReviewed } from "./reviewed";

/** Returns the table before the move with this number, as seen by the seat that made it. */
export function useDecidersTable(number: number): Table & { seat: number } {
  const { replay, tableAt } = useReviewed();
  return useMemo(() => {
    const seat = replay.moves[number - 1]?.seat ?? 0;
    const before = tableAt(number - 1);
    const { room } = tableAt(number);
    return { ...before, room, seat, me: before.view.players[seat], hand: before.view.hands[seat] ?? undefined };
  }, [replay, tableAt, number]);
}
