import type { GameHeading, View } from "../protocol/generated";
import type { RoomSeat } from "../protocol/types";
import type { Table, Variant } from "../table/model/types";
import { language } from "../wording/language";

/** A stored view, dressed so that the table's own parts can draw it. Nobody sits at it, and nothing is legal. */
export function pastTable({ code, variant: id, options, players }: GameHeading, variant: Variant, view: View): Table {
  const present = { connected: true, away: false, stand_in: false };
  const seats = players.map((player): RoomSeat => ({ ...player, ...present, kind: player.level ? "bot" : "person" }));
  const room = { code, variant: id, options, seats };
  return { room, variant, view, seq: 0, joinedAt: 0, seat: null, legal: [], log: [] };
}

export function dateOf({ started_at, finished_at = started_at }: GameHeading): string {
  // The browser's own region orders the date, as long as it speaks our language.
  const locale = navigator.languages.find((wish) => wish.startsWith(language)) ?? language;
  return new Date(finished_at * 1000).toLocaleString(locale, { dateStyle: "medium", timeStyle: "short" });
}
