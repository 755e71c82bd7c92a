import type { ReactNode } from "react";
import type { GameHeading, View } from "../../protocol/generated";
import type { RoomSeat } from "../../protocol/types";
import type { Table, Variant } from "../../table/model/types";
import { endingOf } from "../../table/text/sentences";
import { dateAndTime } from "../../wording/dates";

/** Wraps a stored view in a `Table`, so that the table's components can draw it. It has no seat and no legal move. */
export function pastTable(game: GameHeading, variant: Variant, view: View): Table {
  const { code, variant: id, options, players, inherited_moves, seat_history, stopped_by, own_map } = game;
  const present = { connected: true, away: false, stand_in: false };
  const seats = players.map((player): RoomSeat => ({ ...player, ...present, kind: player.level ? "bot" : "person" }));
  const room = { code, variant: id, options, seats, inherited_moves, seat_history, stopped_by, own_map };
  return { room, variant, view, seq: 0, joinedAt: 0, seat: null, legal: [], log: [] };
}

/** Says who stopped the game, if it was stopped before its end. Its last move is then no seat's choice. */
export function whyStopped(table: Table): ReactNode {
  const { outcome } = table.view;
  return outcome?.reason === "abandoned" ? endingOf(outcome, table).text?.(outcome, table) : undefined;
}

export function dateOf({ started_at, finished_at = started_at }: GameHeading): string {
  return dateAndTime(finished_at);
}
